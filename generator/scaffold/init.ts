import { posix } from "node:path";
import { asExperimental, experimentalNameProblem } from "../lint/experimental.js";
import type { ConfigFile } from "../model/config.js";
import { counted } from "../model/names.js";
import type { Project, Reading } from "../model/project.js";
import { readProject } from "../read/project.js";
import { discoverSpecs } from "./discover.js";
import { type Installation, installationOf } from "./installation.js";
import { type Plan, pathFrom } from "./plan.js";
import { WORKFLOW_FILE, workflow } from "./workflow.js";

/** The config and the CI workflow for a repository. Paths that the user named, or a config that exists, are followed. */
export async function planInit(project: Project): Promise<Plan> {
  const { tree, config } = project;
  const home = posix.dirname(config.file);
  const isSettled = project.paths.length > 0 || tree.kind(config.file) === "file";
  const paths = isSettled ? project.paths : await discoverSpecs(project);
  const reading = await readProject({ ...project, paths });
  const installation = installationOf(tree, home);

  const values: ConfigFile = {
    ...(paths.length > 0 && { specs: paths.map((path) => pathFrom(home, path)) }),
    package: { name: packageName(project, reading, installation), out: packageFolder(project) },
  };
  const $schema = pathFrom(home, `${installation.extgen}/dist/schemas/config.schema.json`).replace(/^(?!\.\.)/, "./");
  return {
    files: [
      { path: config.file, text: `${JSON.stringify({ $schema, ...values }, null, 2)}\n` },
      { path: WORKFLOW_FILE, text: workflow(installation, home) },
    ],
    notes: [...readingNotes(reading), ...(installation.todo ? [installation.todo] : [])],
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

function readingNotes({ extensions, skipped, findings }: Reading): string[] {
  const found = extensions.map(({ id, file }) => `  ${id}  ${file}`);
  const passedOver = skipped.map(({ file, reason }) => `  ${file}: ${reason}`);
  const notes = [
    found.length > 0
      ? [`Found ${counted(found.length, "spec")}:`, ...found].join("\n")
      : "Found no spec with an identifier. To start one: extgen new com.example/NAME",
  ];
  if (passedOver.length > 0) notes.push(["These documents give no extension as they stand:", ...passedOver].join("\n"));
  if (findings.length > 0)
    notes.push(`Reading them gave ${counted(findings.length, "finding")}: see \`extgen inspect\`.`);
  return notes;
}
