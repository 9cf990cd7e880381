import { CORE_TYPES } from "../../../core/types.js";
import { isJsonObject, type Json } from "../../../model/json.js";
import { nameOfField } from "../../../model/requirement.js";
import { Index } from "../matching/pair.js";
import type { Field } from "./field.js";

// Examples show and leave out the core protocol's fields as they please.

let objects: Index<string[]> | undefined;

/** The field names of each of the core protocol's objects that has this one. */
function objectsWith(name: string): string[][] {
  objects ??= new Index(Object.values(CORE_TYPES).flatMap(objectsIn), (names) => names);
  return objects.holding(name);
}

function objectsIn(schema: Json): string[][] {
  if (typeof schema !== "object" || schema === null) return [];
  const own = isJsonObject(schema) && isJsonObject(schema.properties) ? [Object.keys(schema.properties)] : [];
  return [...own, ...Object.values(schema).flatMap(objectsIn)];
}

export function isCoreField(name: string): boolean {
  return objectsWith(name).length > 0;
}

/** Whether an object of the core protocol has a field and most of those beside it. */
export function isOfCoreObject(field: Field): boolean {
  const siblings = [...field.siblings];
  return objectsWith(nameOfField(field)).some(
    (names) => 2 * siblings.filter((it) => names.includes(it)).length > siblings.length,
  );
}
