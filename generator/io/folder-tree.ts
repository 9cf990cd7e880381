import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import path from "node:path";
import { messageOf, refuse } from "../model/error.js";
import { areNested, type Tree } from "../model/tree.js";
import { unreadableFile } from "../schema/rules/unreadable-file.js";
import { checkFileSize, decodeText, isHiddenFolder } from "./text.js";

/** A tree that also gives a file exactly as it is stored. */
export interface FileTree extends Tree {
  bytes(path: string): Buffer | undefined;
  linkedFolders(folder: string): string[];
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== ".." && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

/** A file on disk as a path in the tree at `root`. */
export function treePath(root: string, file: string): string {
  return path.relative(root, file).split(path.sep).join("/") || ".";
}

/** The files under a folder on disk. A symbolic link is followed only to a place inside it. */
export function folderTree(folder: string): FileTree {
  const root = realpathSync.native(folder);

  const find = (file: string): { real: string; stats: Stats } | undefined => {
    const location = path.join(root, file);
    if (!isInside(root, location)) return undefined;
    try {
      const real = realpathSync.native(location);
      return { real, stats: statSync(real) };
    } catch {
      return undefined;
    }
  };

  const kind: Tree["kind"] = (file) => {
    const stats = find(file)?.stats;
    return stats?.isFile() ? "file" : stats?.isDirectory() ? "folder" : undefined;
  };

  const bytes: FileTree["bytes"] = (file) => {
    const found = find(file);
    if (!found?.stats.isFile()) return undefined;
    checkInside(found.real, file);
    checkFileSize(found.stats.size, file);
    return readable(file, () => readFileSync(found.real));
  };

  const checkInside = (real: string, file: string): void => {
    if (!isInside(root, real))
      refuse(unreadableFile, "A symbolic link leads outside the repository.", { file, line: 1 });
  };

  const collect = (at: string, found: Listing): Listing => {
    for (const entry of readable(at, () => readdirSync(path.join(root, at), { withFileTypes: true }))) {
      const child = path.posix.join(at, entry.name);
      const linked = entry.isSymbolicLink() ? kind(child) : undefined;
      if (entry.isFile() || linked === "file") found.files.push(child);
      else if (isHiddenFolder(entry.name)) continue;
      else if (entry.isDirectory()) collect(child, found);
      else if (linked === "folder") found.linkedFolders.push(child);
    }
    return found;
  };

  const realPath = (file: string): string => {
    const real = find(file)?.real ?? path.join(root, file);
    checkInside(real, file);
    return treePath(root, real);
  };

  const listing = (at: string): Listing => {
    const found = find(at);
    if (found) checkInside(found.real, at);
    const own: Listing = { files: found?.stats.isFile() ? [at] : [], linkedFolders: [] };
    return found?.stats.isDirectory() ? collect(at, own) : own;
  };

  return {
    name: path.basename(root),
    kind,
    bytes,
    read: (file) => decodeText(bytes(file), file),
    list: (at) => listing(at).files.sort(),
    linkedFolders: (at) =>
      listing(at)
        .linkedFolders.map(realPath)
        .filter((target) => !areNested(target, realPath(at))),
  };
}

interface Listing {
  files: string[];
  linkedFolders: string[];
}

function readable<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    return refuse(unreadableFile, `It can't be read: ${messageOf(error)}.`, { file, line: 1 });
  }
}
