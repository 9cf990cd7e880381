import type { Config } from "./config.js";
import type { Extension, Skipped } from "./extension.js";
import type { Finding } from "./finding.js";
import type { Tree } from "./tree.js";

/** A project at one version, as far as it was read. */
export interface ProjectVersion {
  /** Every edition of every extension. */
  extensions: Extension[];
  tree: Tree;
  config: Config;
}

/** A generated package has no tree and no config. A spec that is named on its own may have no config either. */
export interface BaselineVersion
  extends Pick<ProjectVersion, "extensions">,
    Partial<Omit<ProjectVersion, "extensions">> {
  /** The subpaths that it gave its extensions, by identifier, where that is known. */
  subpaths?: Record<string, string> | undefined;
}

/** What the gate judges. An extension whose inputs are the same in both versions is the same object in both. */
export interface Comparison {
  before: BaselineVersion;
  after: ProjectVersion;
  /** The extensions that can't be read at the baseline, each with the fault. */
  unreadable: { extension: Extension; fault: Finding }[];
  /** The changed documents that are part of no extension. */
  skipped: Skipped[];
  /** How many documents were not read, because the change can't affect them. */
  untouched: number;
  /** The files that git doesn't have, and that both versions therefore took from the working tree. */
  borrowed: string[];
}
