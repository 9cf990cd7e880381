import { isJsonObject, type JsonObject, type Schema } from "../model/json.js";
import type { Shape } from "../model/shape.js";
import { compareSchemas } from "./compare.js";

const NOT_AN_OBJECT = { not: { type: "object" } };

/** A small object that `shape` accepts, or undefined if none can be found. */
export function starterValue(shape: Shape | null): JsonObject | undefined {
  const { narrows } = compareSchemas(shape?.schema ?? true, NOT_AN_OBJECT);
  return narrows.result === "yes" && isJsonObject(narrows.witness) ? narrows.witness : undefined;
}

/** Whether every value that `schema` accepts has the last of `keys`, provided that it has the ones before it. */
export function isRequired(schema: Schema, keys: string[]): boolean {
  const demand = keys
    .slice(0, -1)
    .reduceRight<Schema>((inner, key) => ({ properties: { [key]: inner } }), { required: keys.slice(-1) });
  return compareSchemas(schema, demand).narrows.result === "no";
}
