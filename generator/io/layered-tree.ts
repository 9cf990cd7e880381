import type { FileTree } from "./folder-tree.js";
import { decodeText } from "./text.js";

/** `top`, and of the paths that it lacks, those of `below` that `showsThrough` lets through. */
export function layeredTree(top: FileTree, below: FileTree, showsThrough: (path: string) => boolean): FileTree {
  const holderOf = (path: string): FileTree => (showsThrough(path) && top.kind(path) === undefined ? below : top);
  const bytes: FileTree["bytes"] = (file) => holderOf(file).bytes(file);
  return {
    name: top.name,
    kind: (path) => holderOf(path).kind(path),
    bytes,
    read: (file) => decodeText(bytes(file), file),
    list: (folder) => [...new Set([...top.list(folder), ...below.list(folder).filter(showsThrough)])].sort(),
    linkedFolders: (folder) => top.linkedFolders(folder),
  };
}
