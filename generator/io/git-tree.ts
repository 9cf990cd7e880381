import path, { posix } from "node:path";
import { ExtgenError, refuse } from "../model/error.js";
import { areNested, isUnder, upwardsFrom } from "../model/tree.js";
import { unreadableFile } from "../schema/rules/unreadable-file.js";
import { type FileTree, treePath } from "./folder-tree.js";
import { shellWord } from "./git.js";
import { Blobs } from "./git-blobs.js";
import type { GitFile, GitFiles } from "./git-files.js";
import { checkFileSize, decodeText, isHiddenFolder } from "./text.js";

export interface GitTree extends FileTree {
  /** Throws if something that was asked for is not in the clone, or if a submodule among `folders` isn't. */
  checkComplete(folders: string[]): void;
}

/** Files that are on disk just as git stores them, and so need not be loaded from git. */
export interface Copies {
  has(file: string): boolean;
  tree: FileTree;
}

const MOST_LINKS = 40;

/** Files that are read from git's object store. The working tree and the index are not touched. */
export function gitTree(root: string, { files, lacking }: GitFiles, copies?: Copies): GitTree {
  const folders = new Set(["."]);
  for (const file of [...files.keys(), ...lacking.keys()]) {
    for (let folder = posix.dirname(file); !folders.has(folder); folder = posix.dirname(folder)) folders.add(folder);
  }
  const blobs = new Blobs();

  // A reader may take an error for a fault in one document, or do without the file. So the first is also kept.
  let gap: ExtgenError | undefined;
  const stop = (what: string, command: string): never => {
    gap ??= new ExtgenError(`This clone lacks ${what}. To get it, run in ${root}:\n  ${command}`);
    throw gap;
  };
  const checkSubmodules = (isNeeded: (submodule: string) => boolean): void => {
    for (const [submodule, command] of lacking)
      if (isNeeded(submodule)) stop(`the baseline's version of the submodule ${submodule}`, command);
  };

  const content = (file: string, stored: GitFile): Buffer =>
    blobs.load(stored, () => neighbours(file, stored)) ??
    stop(
      `the contents of ${file}`,
      `git -C ${shellWord(treePath(root, stored.repository))} fetch origin ${stored.hash}`,
    );

  /** Files of the same kind in the same top folder, so that git is started a few times and not once for each. */
  const neighbours = (file: string, { repository }: GitFile): GitFile[] => {
    const top = (name: string): string => name.slice(0, name.indexOf("/") + 1);
    const isNear = (other: string): boolean => top(other) === top(file) && posix.extname(other) === posix.extname(file);
    return [...files]
      .filter(([other, stored]) => stored.repository === repository && isNear(other) && !copies?.has(other))
      .map(([, stored]) => stored);
  };

  /** The path without its symbolic links; undefined if one leads outside the repository, or in a circle. */
  const realPath = (given: string, links = 0): string | undefined => {
    const normal = posix.normalize(given).replace(/(.)\/$/, "$1");
    const link = upwardsFrom(normal).findLast((prefix) => files.get(prefix)?.isLink);
    if (link === undefined) return normal;
    const target = path.resolve(root, posix.dirname(link), content(link, files.get(link) as GitFile).toString());
    const followed = treePath(root, target) + normal.slice(link.length);
    return links < MOST_LINKS && !isUnder("..", followed) ? realPath(followed, links + 1) : undefined;
  };

  const resolve = (file: string): string => {
    const message = "A symbolic link leads outside the repository, or in a circle.";
    const real = realPath(file) ?? refuse(unreadableFile, message, { file, line: 1 });
    checkSubmodules((submodule) => isUnder(submodule, real));
    return real;
  };

  const kindAt = (real = ""): "file" | "folder" | undefined =>
    files.has(real) ? "file" : folders.has(real) ? "folder" : undefined;

  const bytes: FileTree["bytes"] = (file) => {
    const real = resolve(file);
    const stored = files.get(real);
    if (!stored) return undefined;
    const found = (copies?.has(real) ? copies.tree.bytes(real) : undefined) ?? content(real, stored);
    checkFileSize(found.length, file);
    return found;
  };

  /** The files and links under a folder, by their paths from it. */
  const entriesUnder = (folder: string): string[] => {
    const prefix = folder === "." ? "" : `${folder}/`;
    return [...files.keys()]
      .filter((file) => file.startsWith(prefix))
      .map((file) => file.slice(prefix.length))
      .filter((file) => !file.split("/").slice(0, -1).some(isHiddenFolder));
  };

  const list: FileTree["list"] = (given) => {
    const real = resolve(given);
    if (files.has(real)) return [given];
    const isFile = (file: string): boolean => !files.get(file)?.isLink || kindAt(realPath(file)) === "file";
    return entriesUnder(real)
      .filter((file) => isFile(posix.join(real, file)))
      .map((file) => posix.join(given, file))
      .sort();
  };

  const linkedFolders: FileTree["linkedFolders"] = (given) => {
    const real = resolve(given);
    return entriesUnder(real)
      .map((file) => posix.join(real, file))
      .filter((file) => files.get(file)?.isLink && !isHiddenFolder(posix.basename(file)))
      .flatMap((link) => realPath(link) ?? [])
      .filter((target) => kindAt(resolve(target)) === "folder" && !areNested(target, real));
  };

  return {
    name: path.basename(root),
    kind: (file) => (realPath(file) === undefined ? undefined : kindAt(resolve(file))),
    bytes,
    read: (file) => decodeText(bytes(file), file),
    list,
    linkedFolders,
    checkComplete(needed) {
      if (gap) throw gap;
      checkSubmodules((submodule) => needed.some((folder) => areNested(folder, submodule)));
    },
  };
}
