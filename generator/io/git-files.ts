import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { gitLine, shellWord } from "./git.js";
import type { Blob } from "./git-blobs.js";
import { commitEntries, type Entries } from "./git-entries.js";

export interface GitFile extends Blob {
  isLink: boolean;
}

/** The files of one version of a repository, with those of its submodules. */
export interface GitFiles {
  files: Map<string, GitFile>;
  /** The submodules whose files can't be had, each with the command that brings them. */
  lacking: Map<string, string>;
}

export function gitFiles(root: string, entries: Entries, commit: string): GitFiles {
  const found: GitFiles = { files: new Map(), lacking: new Map() };
  const add = (repository: string, folder: string, listed: Entries, at: string): void => {
    for (const [name, { kind, hash }] of listed) {
      const file = path.posix.join(folder, name);
      if (kind !== "submodule") {
        found.files.set(file, { repository, commit: at, path: name, hash, isLink: kind === "link" });
        continue;
      }
      const store = storeOf(root, file);
      const inside = store === undefined ? undefined : commitEntries(store, hash);
      if (store && inside) add(store, file, inside, hash);
      else found.lacking.set(file, store ? fetchCommand(root, file, hash, store, commit) : initCommand(file));
    }
  };
  add(root, ".", entries, commit);
  return found;
}

export function initCommand(submodule: string): string {
  return `git submodule update --init --recursive -- ${shellWord(submodule)}`;
}

/** Where a submodule's commits are. Those of one that has since been removed can be fetched into the outer repository. */
function storeOf(root: string, submodule: string): string | undefined {
  const folder = path.join(root, submodule);
  if (existsSync(path.join(folder, ".git"))) return folder;
  const isEmpty = statSync(folder, { throwIfNoEntry: false })?.isDirectory() && readdirSync(folder).length === 0;
  return isEmpty ? undefined : root;
}

/** For a submodule that has been removed, only the .gitmodules of the outer `commit` says where it came from. */
function fetchCommand(root: string, submodule: string, hash: string, store: string, commit: string): string {
  if (store !== root) return `git -C ${shellWord(submodule)} fetch origin ${hash}`;
  const url = gitLine(root, "config", "--blob", `${commit}:.gitmodules`, `submodule.${submodule}.url`);
  return `git fetch -- ${shellWord(url ?? "URL_OF_THE_SUBMODULE")} ${hash}`;
}
