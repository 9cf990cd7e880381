import type { Policy } from "../model/config.js";
import type { Location, Progress } from "../model/project.js";

export interface ReadOptions extends Location {
  onProgress?: Progress | undefined;
}

/** What isn't given here comes from the config. */
export interface GenerateOptions extends ReadOptions {
  out?: string | undefined;
  name?: string | undefined;
  /** `"draft"` or a date. Default: the newest published revision. */
  edition?: string | undefined;
  policy?: Policy | undefined;
  /** Write nothing, and report each stale file. */
  check?: boolean | undefined;
}
