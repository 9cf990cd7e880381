import { ExtgenError } from "./error.js";
/**
 * The files of a repository at one version: the working tree, a git commit or a folder.
 * Paths are relative to its root and use `/`; the root is `"."`. Nothing outside the root can be reached.
 */
export interface Tree {
  /** The name of the repository's folder, such as `ext-tasks`. */
  readonly name: string;
  kind(path: string): "file" | "folder" | undefined;
  /** The text, without a BOM and with `\n` line ends. Throws an `ExtgenError` if it is too large or unreadable. */
  read(path: string): string | undefined;
  /** Every file at or under `folder`, sorted. Doesn't descend into `node_modules` or dot-folders. */
  list(folder: string): string[];
  /** The real paths of the folders elsewhere that symbolic links under `folder` lead to. `list` doesn't follow them. */
  linkedFolders?(folder: string): string[];
}

/** Whether `path` is `folder` or lies under it. */
export function isUnder(folder: string, path: string): boolean {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}

/** Whether one of the two paths holds the other. */
export function areNested(a: string, b: string): boolean {
  return isUnder(a, b) || isUnder(b, a);
}

/** A path and the folders that hold it, nearest first, ending in `"."`. */
export function upwardsFrom(path: string): string[] {
  const parts = path === "." ? [] : path.split("/");
  return [...parts.map((_, index) => parts.slice(0, parts.length - index).join("/")), "."];
}

/** The text of a file; null if it can't be read. Reading it in earnest will say what is wrong. */
export function textOf(tree: Tree, file: string): string | null | undefined {
  try {
    return tree.read(file);
  } catch (error) {
    if (error instanceof ExtgenError) return null;
    throw error;
  }
}
