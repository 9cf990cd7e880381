import type { Config } from "./config.js";
import type { Extension, Skipped } from "./extension.js";
import type { Finding } from "./finding.js";
import type { Tree } from "./tree.js";

/** What a command works on. */
export interface Project {
  tree: Tree;
  config: Config;
  /** The files and folders that the user named, as paths in the tree. Empty: the config's, else the defaults. */
  paths: string[];
}

/** What the documents of a project say. */
export interface Reading {
  /** Every edition of every extension, in file order. */
  extensions: Extension[];
  skipped: Skipped[];
  /** With an `error` among them, `generate` and `check` refuse to run. */
  findings: Finding[];
}

/** Told how far a step of a job has come, such as `("Reading", 40, 1000)`. */
export type Progress = (step: string, done: number, total: number) => void;

/** Where a project is. */
export interface Location {
  /** Files and folders with specs. Default: the config's, else `specs/` and `specification/`. */
  paths?: string[] | undefined;
  /** What relative paths start from. Default: the process's working directory. */
  cwd?: string | undefined;
  /** The config file. Default: the nearest extgen.config.json at or above the specs, within the repository. */
  config?: string | undefined;
}
