import type { Json, Schema } from "../model/json.js";
import { compareSchemas } from "./compare.js";
import { Formulas } from "./logic/formulas.js";
import { Translation } from "./logic/translate.js";
import { reasonOf } from "./search/budget.js";
import { Solver } from "./search/solver.js";
import { confirmed } from "./witness.js";

/** A small value that a schema in normal form accepts, or undefined if none can be found. */
export function valueFor(schema: Schema): Json | undefined {
  const formulas = new Formulas();
  try {
    const found = new Solver(formulas).decide([new Translation(formulas, schema).reference("#")]);
    const verdict = confirmed(found, schema, false);
    return verdict.result === "yes" ? verdict.witness : undefined;
  } catch (error) {
    return void reasonOf(error);
  }
}

/** Whether every value that `schema` accepts has the last of `keys`, provided that it has the ones before it. */
export function isRequired(schema: Schema, keys: string[]): boolean {
  const demand = keys
    .slice(0, -1)
    .reduceRight<Schema>((inner, key) => ({ properties: { [key]: inner } }), { required: keys.slice(-1) });
  return compareSchemas(schema, demand).narrows.result === "no";
}
