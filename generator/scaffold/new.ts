import { posix } from "node:path";
import { experimentalNameProblem } from "../lint/experimental.js";
import { isForbiddenPrefix } from "../lint/repository.js";
import { ExtgenError } from "../model/error.js";
import { STAGES } from "../model/extension.js";
import { identifierProblem, nameOf, prefixOf } from "../model/identifier.js";
import type { Project } from "../model/project.js";
import { findDocuments, readDocuments } from "../read/project.js";
import { type Plan, pathFrom } from "./plan.js";
import { experimentalReadme, specText } from "./spec.js";

/** A spec for a new extension, placed as the repository places its others. */
export async function planNew(project: Project, id: string): Promise<Plan> {
  const { tree, config } = project;
  const home = posix.dirname(config.file);
  const configured = config.values.specs?.map((path) => posix.join(home, path));
  await checkIdentifier(project, id, configured);

  const candidates = configured ?? ["specs", "specification"].map((name) => posix.join(home, name));
  const existing = candidates.find((path) => tree.kind(path) === "folder");
  const planned = configured?.find((path) => tree.kind(path) === undefined && posix.extname(path) === "");
  const root = existing ?? planned ?? posix.join(home, "specs");
  const has = (...names: string[]): boolean => tree.kind(posix.join(root, ...names)) !== undefined;
  const notes: string[] = [];
  if (configured && !existing && !planned) notes.push(`Add "${pathFrom(home, root)}" to "specs" in ${config.file}.`);

  const isStaged = STAGES.some((stage) => has(stage));
  const pathFor = (name: string): string =>
    posix.join(root, isStaged ? `experimental/${name}/draft` : has("draft") ? "draft" : "", `${name}.md`);
  // Another vendor's extension may have the same name.
  const path = [nameOf(id), id.replace("/", ".")].map(pathFor).find((path) => tree.kind(path) === undefined);
  if (path === undefined) throw new ExtgenError(`${pathFor(nameOf(id))} exists already.`);

  const files = [{ path, text: specText(id) }];
  if (isStaged) {
    files.push({ path: posix.join(path, "../../README.md"), text: experimentalReadme(id) });
    const name = config.values.package?.name;
    const problem = name && experimentalNameProblem(tree, [{ id, stage: "experimental" }], name);
    if (problem) notes.push(problem);
  }
  return { files, notes };
}

async function checkIdentifier(project: Project, id: string, configured: string[] | undefined): Promise<void> {
  const problem = identifierProblem(id);
  if (problem) throw new ExtgenError(`${JSON.stringify(id)} is not an identifier: ${problem}.`);
  if (isForbiddenPrefix(prefixOf(id))) {
    throw new ExtgenError(`The prefix ${prefixOf(id)} is reserved for MCP. Use a domain that you control, reversed.`);
  }
  // The config may name a folder that this spec will be the first in.
  const paths = configured?.filter((path) => project.tree.kind(path) !== undefined);
  const files = paths?.length === 0 ? [] : findDocuments({ ...project, paths: paths ?? [] });
  const taken = (await readDocuments(project, files)).extensions.find((extension) => extension.id === id);
  if (taken) throw new ExtgenError(`${taken.file} already defines ${id}. For its next version, run: extgen bump ${id}`);
}
