import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { ExtgenError } from "../model/error.js";
import { type FileTree, folderTree } from "./folder-tree.js";
import { git } from "./git.js";
import { type Entries, type Entry, entryOf } from "./git-entries.js";
import { gitFiles } from "./git-files.js";
import { gitTree } from "./git-tree.js";
import { layeredTree } from "./layered-tree.js";

/** What git knows about the working tree. A path may be a folder, and then stands for all that is in it. */
export interface Checkout {
  index: Entries;
  /** The paths that may differ from the index, or aren't in it. */
  edited: Set<string>;
  ignored: Set<string>;
}

/** The files in a folder. In a sparse checkout, those that were left out are read from git. */
export function workingTree(root: string): FileTree {
  const onDisk = folderTree(root);
  if (!existsSync(path.join(gitFolder(root), "info/sparse-checkout"))) return onDisk;
  const leftOut = indexRows(root).filter(({ tag }) => tag.toUpperCase() === "S");
  const inGit = gitTree(root, gitFiles(root, new Map(leftOut.map(({ file, entry }) => [file, entry])), "HEAD"));
  return layeredTree(onDisk, inGit, () => true);
}

export function readCheckout(root: string): Checkout {
  const rows = indexRows(root);
  const options = ["--no-renames", "--untracked-files=normal", "--ignored=matching", "--ignore-submodules=none"];
  const states = [...output(root, ["status", "--porcelain", "-z", ...options]).matchAll(/.(.) ([^\0]+?)\/?\0/g)];
  const pathsWhere = (isWanted: (state: string) => boolean): string[] =>
    states.filter(([, state = ""]) => isWanted(state)).map(([, , file = ""]) => file);
  // git doesn't look at a file that it was told to assume unchanged, or to skip.
  const unwatched = rows.filter(({ tag, file }) => tag !== "H" && existsSync(path.join(root, file)));
  return {
    index: new Map(rows.map(({ file, entry }) => [file, entry])),
    edited: new Set([...pathsWhere((state) => state !== " " && state !== "!"), ...unwatched.map(({ file }) => file)]),
    ignored: new Set(pathsWhere((state) => state === "!")),
  };
}

/** The paths at which the working tree may differ from a commit. Ignored files are not among them. */
export function changedPaths({ index, edited }: Checkout, committed: Entries): Set<string> {
  const differs = (file: string): boolean => index.get(file)?.hash !== committed.get(file)?.hash;
  return new Set([...edited, ...[...index.keys(), ...committed.keys()].filter(differs)]);
}

function indexRows(root: string): { tag: string; file: string; entry: Entry }[] {
  const rows = output(root, ["ls-files", "-v", "--stage", "-z"]).matchAll(/(.) (\d+) (\w+) \d\t([^\0]+)\0/g);
  return [...rows].map(([, tag = "", mode = "", hash = "", file = ""]) => ({ tag, file, entry: entryOf(mode, hash) }));
}

function output(root: string, args: string[]): string {
  const text = git(root, args)?.toString();
  if (text === undefined) throw new ExtgenError(`git ${args[0]} fails in ${root}. Run it there to see why.`);
  return text;
}

/** In a linked worktree or a submodule, .git is a file that names the folder. */
function gitFolder(root: string): string {
  const dotGit = path.join(root, ".git");
  if (!statSync(dotGit, { throwIfNoEntry: false })?.isFile()) return dotGit;
  return path.resolve(root, readFileSync(dotGit, "utf8").replace("gitdir:", "").trim());
}
