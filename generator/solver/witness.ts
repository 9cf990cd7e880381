import type { Json, Schema } from "../model/json.js";
import { accepts } from "../schema/evaluate.js";
import { cached } from "./logic/maps.js";
import { isScalar } from "./logic/types.js";
import { reasonOf } from "./search/budget.js";
import type { Verdict } from "./verdict.js";

/** Shared definitions can call for a value that is small in memory but too large to write out. */
const MAX_WITNESS_VALUES = 1_000_000;

/** Lets a "yes" stand only if the validator agrees that `sender` accepts the witness and `reader` refuses it. */
export function confirmed(verdict: Verdict, sender: Schema, reader: Schema): Verdict {
  if (verdict.result !== "yes") return verdict;
  const unknown = (reason: string): Verdict => ({ result: "unknown", reason });
  try {
    if (countValues(verdict.witness, new Map()) > MAX_WITNESS_VALUES) {
      return unknown("the example that tells the schemas apart is too large to write out");
    }
    const isSound = accepts(sender, verdict.witness) && !accepts(reader, verdict.witness);
    return isSound ? verdict : unknown("the validator did not confirm the example that the search found");
  } catch (error) {
    return unknown(reasonOf(error));
  }
}

function countValues(value: Json, counts: Map<Json, number>): number {
  if (isScalar(value)) return 1;
  return cached(counts, value, () => Object.values(value).reduce<number>((sum, v) => sum + countValues(v, counts), 1));
}
