import { posix } from "node:path";

/** What `init` or `new` would write. The CLI leaves alone any of the files that exists. */
export interface Plan {
  /** Their paths are in the tree. */
  files: { path: string; text: string }[];
  /** What was found, and what is left for the user to do. */
  notes: string[];
}

/** The way from one folder of the tree to a path in it. */
export function pathFrom(folder: string, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`) || ".";
}
