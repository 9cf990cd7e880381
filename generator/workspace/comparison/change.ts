import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { CATALOGUE_FILE } from "../../catalogue/format.js";
import { isMarked } from "../../io/marker.js";
import type { Config } from "../../model/config.js";
import type { Project } from "../../model/project.js";
import { type Tree, textOf, upwardsFrom } from "../../model/tree.js";
import { documentConfig } from "../../read/project.js";
import type { CommitBaseline } from "../baseline/baseline.js";

export function isSameFile(current: Project, baseline: Project, file: string): boolean {
  const text = textOf(current.tree, file);
  return text !== null && text === textOf(baseline.tree, file);
}

/** Whether a document and what the config says about it are the same in both. The files it links may still differ. */
export function isSameDocument(current: Project, baseline: Project, file: string): boolean {
  const sameConfig = isDeepStrictEqual(documentConfig(current.config, file), documentConfig(baseline.config, file));
  return sameConfig && isSameFile(current, baseline, file);
}

/** The changed paths that could alter what a spec says: not extgen's own output, nor a config with only new waivers. */
export function changedInputs(current: Project, baseline: CommitBaseline): string[] {
  const forReading = ({ file, values: { waivers, rules, policy, ...values } }: Config): unknown => [file, values];
  const isSameConfig = isDeepStrictEqual(forReading(current.config), forReading(baseline.config));
  const files = [...baseline.changed].filter((file) => file !== current.config.file && !isOutput(current.tree, file));
  return isSameConfig ? files : [current.config.file, ...files];
}

/** Whether a path is a generated package's folder, or a generated file in one. */
function isOutput(tree: Tree, path: string): boolean {
  if (tree.kind(path) === "folder")
    return isMarked(CATALOGUE_FILE, textOf(tree, posix.join(path, CATALOGUE_FILE)) ?? "");
  const isInPackage = (folder: string): boolean => tree.kind(posix.join(folder, CATALOGUE_FILE)) === "file";
  const folder = upwardsFrom(posix.dirname(path)).find(isInPackage);
  return folder !== undefined && isMarked(posix.relative(`/${folder}`, `/${path}`), textOf(tree, path) ?? "");
}
