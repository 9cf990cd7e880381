import path from "node:path";
import { emitPackage } from "../emit/package.js";
import { staleOutput } from "../emit/rules/stale-output.js";
import { compareOutput, type Difference, updateOutput } from "../io/output.js";
import { experimentalNameProblem } from "../lint/experimental.js";
import { chooseEditions } from "../model/editions.js";
import { ExtgenError } from "../model/error.js";
import type { Extension } from "../model/extension.js";
import { finding } from "../model/finding.js";
import { counted, isPackageName } from "../model/names.js";
import type { Report } from "../report/report.js";
import { type DocumentReader, readSound } from "../workspace/read.js";
import { openWorkspace, shownFindings, shownPath, type Workspace } from "../workspace/workspace.js";
import type { GenerateOptions } from "./options.js";

const STALE: Record<Difference["kind"], string> = {
  missing: "It is missing.",
  changed: "It is out of date.",
  foreign: "It is not the file that extgen would write. Move it away.",
  leftover: "It is left over: no spec gives it any more.",
};

/** One run of `generate`. Under `--watch`, `read` remembers the documents that are unchanged. */
export async function generateIn(
  workspace: Workspace,
  options: GenerateOptions,
  read?: DocumentReader,
): Promise<Report> {
  const { package: configured = {}, policy = "new-identifier" } = workspace.config.values;
  const folder = outputFolder(workspace, options);
  const reading = await readSound(workspace, options.onProgress, read);
  const edition = options.edition ?? configured.edition;
  const extensions = chooseEditions(reading.extensions, edition);
  const name = checkedName(options.name ?? configured.name, workspace, extensions);
  const files = emitPackage(extensions, {
    ...configured,
    ...(edition !== undefined && { edition }),
    editions: reading.extensions,
    name,
    policy: options.policy ?? policy,
    onProgress: (done, total) => options.onProgress?.("Generating", done, total),
  });

  const shown = (file: string): string => shownPath(workspace, path.join(folder, file));
  const differences = compareOutput(folder, files);
  const subject = `${name} (${counted(extensions.length, "extension")}) in ${shown(".")}`;
  const warnings = shownFindings(workspace, reading.findings);
  if (options.check) {
    const stale = differences.map(({ path: file, kind }) =>
      finding(staleOutput, { message: STALE[kind], file: shown(file), line: 1 }),
    );
    const state =
      stale.length > 0 ? `has ${counted(stale.length, "stale file")}: run extgen generate` : "is up to date";
    return {
      command: "generate",
      ok: stale.length === 0,
      findings: [...warnings, ...stale],
      summary: `${subject} ${state}`,
    };
  }

  const foreign = differences.filter(({ kind }) => kind === "foreign").map(({ path: file }) => shown(file));
  if (foreign.length > 0) {
    throw new ExtgenError(
      `extgen didn't write ${foreign.join(", ")}, and won't overwrite it. Move it away, or choose another --out.`,
    );
  }
  updateOutput(folder, files, differences);
  const removed = differences.filter(({ kind }) => kind === "leftover").length;
  const tally = `${counted(differences.length - removed, "file")} written${removed > 0 ? `, ${removed} removed` : ""}`;
  return { command: "generate", ok: true, findings: warnings, summary: `${subject}: ${tally}` };
}

/** The output folder as the user would type it; empty if no package has a name. */
export function configuredOutput(options: GenerateOptions): string {
  const workspace = openWorkspace(options);
  return (options.name ?? workspace.config.values.package?.name)
    ? shownPath(workspace, outputFolder(workspace, options))
    : "";
}

function outputFolder({ root, cwd, config }: Workspace, { out }: GenerateOptions): string {
  if (out === "") throw new ExtgenError("--out is empty. Name a folder.");
  if (out !== undefined) return path.resolve(cwd, out);
  return path.resolve(root, path.dirname(config.file), config.values.package?.out ?? "generated");
}

function checkedName(name: string | undefined, { tree }: Workspace, extensions: Extension[]): string {
  if (name === undefined) {
    throw new ExtgenError(
      'The package needs a name. Pass --name, or put "package": { "name": "…" } in extgen.config.json.',
    );
  }
  if (!isPackageName(name)) {
    throw new ExtgenError(
      `${JSON.stringify(name)} is not an npm package name. Use lower-case letters, digits, "-", "_" and ".".`,
    );
  }
  const problem = experimentalNameProblem(tree, extensions, name);
  if (problem) throw new ExtgenError(problem);
  return name;
}
