import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import path from "node:path";
import { messageOf, refuse } from "../model/error.js";
import type { Tree } from "../model/tree.js";
import { unreadableFile } from "../schema/rules/unreadable-file.js";
import { checkFileSize, decodeText, isHiddenFolder } from "./text.js";

/** A tree that also gives a file exactly as it is stored. */
export interface FileTree extends Tree {
  bytes(path: string): Buffer | undefined;
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== ".." && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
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

  // A linked folder, such as `latest`, is passed over: its files are listed under their own names.
  const collect = (at: string, files: string[]): string[] => {
    for (const entry of readable(at, () => readdirSync(path.join(root, at), { withFileTypes: true }))) {
      const child = path.posix.join(at, entry.name);
      if (entry.isDirectory()) {
        if (!isHiddenFolder(entry.name)) collect(child, files);
      } else if (entry.isFile() || (entry.isSymbolicLink() && kind(child) === "file")) files.push(child);
    }
    return files;
  };

  const list: Tree["list"] = (at) => {
    const found = find(at);
    if (!found) return [];
    checkInside(found.real, at);
    return found.stats.isDirectory() ? collect(at, []).sort() : [at];
  };

  return { name: path.basename(root), kind, bytes, read: (file) => decodeText(bytes(file), file), list };
}

function readable<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    return refuse(unreadableFile, `It can't be read: ${messageOf(error)}.`, { file, line: 1 });
  }
}
