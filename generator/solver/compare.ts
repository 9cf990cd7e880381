import type { Json } from "../model/json.js";
import { SchemaError } from "../schema/error.js";
import { normalizeSchema } from "../schema/normalize.js";
import { Formulas } from "./logic/formulas.js";
import { Translation } from "./logic/translate.js";
import { reasonOf } from "./search/budget.js";
import { Solver } from "./search/solver.js";
import type { Verdict } from "./verdict.js";
import { confirmed } from "./witness.js";

export interface Comparison {
  /** Whether some value is valid under the old schema and not under the new. */
  narrows: Verdict;
  /** Whether some value is valid under the new schema and not under the old. */
  widens: Verdict;
}

/**
 * Compares the values that two JSON Schemas (2020-12 or draft-07) accept. "no" is proved, "yes" comes with a
 * validated witness, and whatever can't be settled is "unknown" with the reason. `format` is an annotation.
 */
export function compareSchemas(oldSchema: unknown, newSchema: unknown): Comparison {
  const formulas = new Formulas();
  const solver = new Solver(formulas);
  const translate = (value: unknown, earlier?: Translation): Translation =>
    new Translation(formulas, normalizeSchema({ file: "", value: value as Json }).schema, earlier);
  const exceeds = (sender: Translation, reader: Translation): Verdict =>
    confirmed(solver.decide([sender.reference("#"), reader.reference("#").not]), sender.root, reader.root);
  try {
    const before = translate(oldSchema);
    const after = translate(newSchema, before);
    return { narrows: exceeds(before, after), widens: exceeds(after, before) };
  } catch (error) {
    const reason = error instanceof SchemaError ? error.message : reasonOf(error);
    return { narrows: { result: "unknown", reason }, widens: { result: "unknown", reason } };
  }
}
