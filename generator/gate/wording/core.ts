import { CORE_TYPES } from "../../core/types.js";
import type { Json } from "../../model/json.js";
import { nameOfField } from "../../model/requirement.js";
import type { Field } from "./version.js";

let fields: Set<string> | undefined;

/** Whether the core protocol has a field of this name. Examples show and leave out such fields as they please. */
export function isCoreField(name: string): boolean {
  fields ??= new Set(Object.values(CORE_TYPES).flatMap(fieldsIn));
  return fields.has(name);
}

function fieldsIn(schema: Json): string[] {
  if (typeof schema !== "object" || schema === null) return [];
  const own = Array.isArray(schema) ? [] : Object.keys(schema.properties ?? {});
  return [...own, ...Object.values(schema).flatMap(fieldsIn)];
}

/** Whether a field, and most of those beside it, are the core protocol's. */
export function isOfCoreObject(field: Field): boolean {
  return isCoreField(nameOfField(field)) && 2 * [...field.siblings].filter(isCoreField).length > field.siblings.size;
}
