import { posix } from "node:path";
import { ExtgenError } from "../model/error.js";
import { compareText } from "../model/json.js";
import type { Project } from "../model/project.js";
import type { Tree } from "../model/tree.js";

export const DEFAULT_FOLDERS: string[] = ["specs", "specification"];

const DOCUMENT = /\.(?:md|mdx|markdown)$/i;
const SAMPLE_FOLDER =
  /(?:^|\/)(?:tests?|__tests__|fixtures?|testdata|examples?|vendor|dist|build|generated|templates?)\//i;

export function isDocument(file: string): boolean {
  return DOCUMENT.test(file);
}

/** Whether a file is in a folder that by its name holds copies or samples. */
export function isSample(file: string): boolean {
  return SAMPLE_FOLDER.test(file);
}

/** The named paths, else the config's, else the default folders. They need not exist. */
export function specRoots({ config, paths }: Pick<Project, "config" | "paths">): string[] {
  if (paths.length > 0) return paths;
  const besideConfig = (path: string): string => posix.join(posix.dirname(config.file), path).replace(/(.)\/$/, "$1");
  return (config.values.specs ?? DEFAULT_FOLDERS).map(besideConfig);
}

/** The Markdown files under the project's spec roots. A root that is named must exist. */
export function findDocuments(project: Project): string[] {
  const { tree, config, paths } = project;
  const roots = specRoots(project);
  const missing = roots.find((path) => tree.kind(path) === undefined);
  if (missing !== undefined && (paths.length > 0 || config.values.specs)) {
    const origin = paths.length > 0 ? "" : `, which "specs" in ${config.file} names,`;
    throw new ExtgenError(`${missing}${origin} does not exist.`);
  }
  return documentsUnder(tree, roots);
}

/** The Markdown files at or under `roots`. Those in a linked folder go by their real paths, so each is listed once. */
export function documentsUnder(tree: Tree, roots: string[]): string[] {
  const folders = new Set(roots.filter((root) => tree.kind(root) !== undefined));
  for (const folder of folders) for (const linked of tree.linkedFolders?.(folder) ?? []) folders.add(linked);
  return [...new Set([...folders].flatMap((folder) => tree.list(folder)).filter(isDocument))].sort(compareText);
}
