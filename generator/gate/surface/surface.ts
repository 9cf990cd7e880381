import type { Change } from "../edits.js";
import { diffAdditions } from "./additions.js";
import type { Versions } from "./change.js";
import { diffMeta } from "./meta.js";
import { diffMethods } from "./methods.js";
import { diffSettings, diffTypes } from "./shapes.js";
import { diffConstants, diffErrors } from "./values.js";

/** Where one edit shows in several of these, the first one's finding stands for it. */
const COMPARISONS = [diffSettings, diffTypes, diffMethods, diffMeta, diffAdditions, diffErrors, diffConstants];

/** Every change to a declaration. One edit may show more than once. */
export function diffSurface(versions: Versions): Change[] {
  return COMPARISONS.flatMap((compare) => compare(versions));
}
