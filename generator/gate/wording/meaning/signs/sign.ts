import type { Comparison } from "../comparison.js";

/** Something about a change that speaks for a verdict, or with negative points against it. */
export interface Sign<Subject = Comparison> {
  name: string;
  points: number;
  /** A sentence and its successor for which it holds. A test runs it. */
  example: [string, string];
  holds(it: Subject): boolean;
}

export function pointsOf<Subject>(signs: Sign<Subject>[], subject: Subject): number {
  return signs.reduce((sum, sign) => sum + (sign.holds(subject) ? sign.points : 0), 0);
}
