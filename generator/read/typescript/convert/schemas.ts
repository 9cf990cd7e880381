import { isJsonObject, type JsonObject } from "../../../model/json.js";
import { type Member, objectOf, unionOf } from "../../draft.js";

/** `never`, and `undefined`, which JSON doesn't have. */
export const NOTHING: JsonObject = { not: {} };

function isNothing(schema: JsonObject): boolean {
  return isJsonObject(schema.not);
}

export function arrayOf(items: JsonObject): JsonObject {
  return { type: "array", items };
}

export function intersectionOf(parts: JsonObject[]): JsonObject {
  const [only] = parts;
  return only && parts.length === 1 ? only : { allOf: parts };
}

export interface Slot {
  schema: JsonObject;
  count: "one" | "optional" | "any";
}

/** JSON Schema counts items from the start, so those after a rest element are only held to be one of its kinds. */
export function tupleOf(slots: Slot[]): JsonObject {
  const restAt = slots.findIndex(({ count }) => count === "any");
  const schemas = slots.map(({ schema }) => schema);
  const [leading, rest] = restAt < 0 ? [schemas, []] : [schemas.slice(0, restAt), schemas.slice(restAt)];
  const minItems = slots.filter(({ count }) => count === "one").length;
  return {
    type: "array",
    ...(leading.length > 0 && { prefixItems: leading }),
    items: rest.length > 0 && unionOf(rest),
    ...(minItems > 0 && { minItems }),
  };
}

/** An index signature. Without a pattern it is for every key. */
export interface Index {
  pattern: string | undefined;
  values: JsonObject;
}

/** `Record<string, never>` is how TypeScript says "no fields yet", so it stays open like every other object. */
export function objectWith(members: Member[], indexes: Index[]): JsonObject {
  const binding = indexes.filter(({ values }) => Object.keys(values).length > 0 && !isNothing(values));
  const patterned = binding.flatMap(({ pattern, values }) => (pattern === undefined ? [] : [[pattern, values]]));
  const others = binding.find(({ pattern }) => pattern === undefined);
  return {
    ...objectOf(members),
    ...(patterned.length > 0 && { patternProperties: Object.fromEntries(patterned) }),
    ...(others && { additionalProperties: others.values }),
  };
}
