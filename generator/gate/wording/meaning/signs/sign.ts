import type { Comparison } from "../comparison.js";

/** Something about a changed passage that speaks for a change of meaning, or with negative points for a rewording. */
export interface Sign {
  name: string;
  points: number;
  /** A sentence and its successor for which it holds. A test runs it. */
  example: [string, string];
  holds(it: Comparison): boolean;
}
