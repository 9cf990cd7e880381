import type { Part } from "../model/declarations.js";
import { getOwn, isJsonObject, type Json, type Schema } from "../model/json.js";
import { type Fields, fieldsOf, propertiesOf } from "../schema/fields.js";
import { CORE_TYPES } from "./types.js";

/** Members of core messages that the SDK's types lack, or that hold what an extension declares in other ways. */
const ALWAYS_CORE: ReadonlySet<string> = new Set([
  ...["_meta", "resultType", "capabilities", "task", "ttlMs", "cacheScope"],
  ...["inputRequests", "inputResponses", "requestState", "inputSchema", "outputSchema", "requestedSchema"],
]);

const TYPE_BY_METHOD = new Map(
  Object.entries(CORE_TYPES).flatMap(([name, schema]) => {
    const { method } = propertiesOf(schema);
    return isJsonObject(method) && typeof method.const === "string" ? [[method.const, name] as const] : [];
  }),
);

export function coreType(ref: string): Json | undefined {
  return getOwn(CORE_TYPES, ref.replace(/^(?:mcp|type):/, ""));
}

/** The schema of the params or result of a core method. */
export function corePart(method: string, part: Part): Schema {
  const name = TYPE_BY_METHOD.get(method) ?? "";
  const schema = part === "params" ? propertiesOf(coreType(name)).params : coreType(name.replace(/Request$/, "Result"));
  return isJsonObject(schema) ? schema : {};
}

export function coreFields(schema: Schema): Fields {
  return fieldsOf(schema, coreType);
}

export function isAlwaysCore(field: string): boolean {
  return ALWAYS_CORE.has(field);
}
