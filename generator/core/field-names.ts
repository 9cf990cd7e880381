import { groupBy } from "../model/collections.js";
import { isJsonObject, type Json } from "../model/json.js";
import { CORE_TYPES } from "./types.js";

let objects: Map<string, { names: string[] }[]> | undefined;

/** The field names of each of the core protocol's objects that has this one. */
export function coreObjectsWith(name: string): string[][] {
  objects ??= groupBy(
    Object.values(CORE_TYPES)
      .flatMap(objectsIn)
      .flatMap((names) => names.map((field) => ({ field, names }))),
    ({ field }) => field,
  );
  return objects.get(name)?.map(({ names }) => names) ?? [];
}

function objectsIn(schema: Json): string[][] {
  if (typeof schema !== "object" || schema === null) return [];
  const own = isJsonObject(schema) && isJsonObject(schema.properties) ? [Object.keys(schema.properties)] : [];
  return [...own, ...Object.values(schema).flatMap(objectsIn)];
}

export function isCoreField(name: string): boolean {
  return coreObjectsWith(name).length > 0;
}
