import type { FileTree } from "../io/folder-tree.js";
import type { Config } from "../model/config.js";
import type { Extension } from "../model/extension.js";

/** One version of the repository. */
export interface Version {
  tree: FileTree;
  config: Config;
  extensions: Extension[];
}

/** A file exactly as it is stored, with its BOM and line ends. */
export function stored(tree: FileTree, file: string): string | undefined {
  return tree.bytes(file)?.toString();
}

/** An extension's pages, `$ref` targets, sources and schema files. Its document comes first. */
export function filesOf({ file, links, taken }: Extension): string[] {
  return [...new Set([file, ...links, ...taken.map((it) => it.file)])];
}

export function textsOf(extension: Extension, tree: FileTree): Map<string, string> {
  const present = filesOf(extension).filter((file) => tree.kind(file) === "file");
  return new Map(present.map((file) => [file, stored(tree, file) ?? ""]));
}

/** git may have changed the line ends on checkout. */
export function isSameText(a: string | undefined, b: string | undefined): boolean {
  return a?.replaceAll("\r\n", "\n") === b?.replaceAll("\r\n", "\n");
}
