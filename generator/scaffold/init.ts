import { posix } from "node:path";
import { asExperimental, experimentalNameProblem } from "../lint/experimental.js";
import { lint } from "../lint/lint.js";
import { patternBacktracking } from "../lint/rules/pattern-backtracking.js";
import type { ConfigFile } from "../model/config.js";
import { isFailure } from "../model/finding.js";
import { atConfiguredLevels } from "../model/levels.js";
import type { Project, Reading } from "../model/project.js";
import { readProject } from "../read/project.js";
import { discoverSpecs } from "./discover.js";
import { initNotes } from "./init-notes.js";
import { type Installation, installationOf } from "./installation.js";
import type { IsIgnored } from "./installation-steps.js";
import { type Plan, pathFrom } from "./plan.js";
import { prettyJson } from "./pretty-json.js";
import { WORKFLOW_FILE, workflow } from "./workflow.js";

/** The config and the CI workflow for a repository. Paths that the user named, or a config that exists, are followed. */
export async function planInit(project: Project, isIgnored: IsIgnored): Promise<Plan> {
  const { tree, config } = project;
  const home = posix.dirname(config.file);
  const isNew = tree.kind(config.file) === undefined;
  const paths = project.paths.length > 0 || !isNew ? project.paths : await discoverSpecs(project);
  const reading = await readProject({ ...project, paths });
  const installation = installationOf(tree, home, isIgnored);

  const values: ConfigFile = {
    ...(paths.length > 0 && { specs: paths.map((path) => pathFrom(home, path)) }),
    package: { name: packageName(project, reading, installation), out: packageFolder(project) },
  };

  const configured = { tree, paths, config: isNew ? { ...config, values } : config };
  const complaints = atConfiguredLevels(await lint(configured, reading), config).filter((found) => isFailure(found));
  // A pattern that can hang a validator is a danger to the package's users, and stays an error.
  const softened = isNew ? complaints.filter(({ rule }) => rule !== patternBacktracking.name) : [];
  const errors = [...reading.findings, ...complaints].filter((found) => isFailure(found) && !softened.includes(found));
  const rules = softened.length > 0 && { rules: Object.fromEntries(softened.map(({ rule }) => [rule, "warning"])) };

  const $schema = pathFrom(home, `${installation.extgen}/dist/schemas/config.schema.json`).replace(/^(?!\.\.)/, "./");
  const hasPolicy = config.values.policy !== undefined;
  return {
    files: [
      { path: config.file, text: prettyJson({ $schema, ...values, ...rules }, tree, home) },
      { path: WORKFLOW_FILE, text: workflow(installation, home) },
    ],
    notes: initNotes({ reading, softened, errors, installation: installation.todo, hasPolicy }),
  };
}

function packageName({ tree }: Project, { extensions }: Reading, installation: Installation): string {
  const folderName = tree.name
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join("-");
  const name = `${installation.packageName ?? folderName ?? "mcp"}-types`;
  return experimentalNameProblem(tree, extensions, name) ? asExperimental(name) : name;
}

/** `generated`, unless another tool's output is there. */
function packageFolder({ tree, config }: Project): string {
  const has = (path: string): boolean => tree.kind(posix.join(posix.dirname(config.file), path)) !== undefined;
  return has("generated") && !has("generated/extensions.json") ? "generated-extensions" : "generated";
}
