import { BUILD_SIGNS } from "./build.js";
import { LOGIC_SIGNS } from "./logic.js";
import type { Sign } from "./sign.js";
import { WORD_SIGNS } from "./words.js";

/**
 * No one sign tells a rewording from a change, so each has points. A point is half a unit of weight in a logistic
 * regression on labelled edits, which docs/benchmarks.md describes. The signs that are rare there, and hold only where
 * little else changed, have been given more.
 */
export const SIGNS: Sign[] = [...LOGIC_SIGNS, ...WORD_SIGNS, ...BUILD_SIGNS];

export const POINTS_TO_FAIL = 9;
