import { git } from "./git.js";

/** What git records for a path. The hash of a submodule is that of its commit. */
export interface Entry {
  kind: "file" | "link" | "submodule";
  hash: string;
}

export type Entries = Map<string, Entry>;

export function entryOf(mode: string, hash: string): Entry {
  return { kind: mode === "120000" ? "link" : mode === "160000" ? "submodule" : "file", hash };
}

/** The paths of a commit; undefined if git can't list them. It asks for no sizes, which would fetch every missing file. */
export function commitEntries(repository: string, commit: string): Entries | undefined {
  const listing = git(repository, ["ls-tree", "-r", "-z", "--full-tree", commit]);
  if (!listing) return undefined;
  const rows = [...listing.toString().matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)];
  return new Map(rows.map(([, mode = "", hash = "", file = ""]) => [file, entryOf(mode, hash)]));
}
