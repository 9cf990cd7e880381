import { createHash } from "node:crypto";

/** Gives a whole number from 0 up to, but not including, `limit`. */
export type Random = (limit: number) => number;

/** The same numbers for the same seed and topic, whatever else was drawn before. */
export function randomFor(seed: number, topic: string): Random {
  let draws = 0;
  return (limit) => createHash("sha256").update(`${seed} ${topic} ${draws++}`).digest().readUInt32BE() % limit;
}
