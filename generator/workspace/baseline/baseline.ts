import type { FileTree } from "../../io/folder-tree.js";
import type { BaselineVersion } from "../../model/comparison.js";
import type { Config } from "../../model/config.js";
import { ExtgenError } from "../../model/error.js";

/** What the specs are compared with. `label` says which it is, for the report. */
export type Baseline = SpecBaseline | PackageBaseline;

export interface PackageBaseline extends Pick<BaselineVersion, "extensions" | "subpaths"> {
  kind: "package";
  label: string;
}

/** Specs at another version, with the config that they had. */
export type SpecBaseline = CommitBaseline | PathBaseline;

interface Specs {
  label: string;
  tree: FileTree;
  config: Config;
  paths: string[];
  /** Its documents: those that correspond to the paths being checked. */
  files: string[];
  /** The absolute path that the tree's paths are relative to. */
  root: string;
}

/** It has the same paths as the working tree. */
export interface CommitBaseline extends Specs {
  kind: "commit";
  /** The paths at which the working tree may differ from it. One may be a folder. */
  changed: Set<string>;
  /** Whether the commit itself has a file. `tree` also has what git ignores, as it is in the working tree. */
  isCommitted(file: string): boolean;
  /** Whether a file of the working tree has not been added to git. */
  isUntracked(file: string): boolean;
  /** Throws if the clone lacks something that was asked of `tree`, or that lies in these folders. */
  checkComplete(folders: string[]): void;
}

/** A folder or file that was named on its own. */
export interface PathBaseline extends Specs {
  kind: "folder" | "file";
  /** The folder or file, as a path in `tree`. */
  scope: string;
}

export function atBaseline<T>(label: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof ExtgenError ? new ExtgenError(`In the baseline, ${label}: ${error.message}`) : error;
  }
}
