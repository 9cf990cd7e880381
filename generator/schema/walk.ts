import { isJsonObject, type Json, type JsonObject, type Schema, setOwn } from "../model/json.js";
import { childPointer } from "./pointer.js";

/** Keywords that hold a schema or a list of schemas, in either dialect. */
const HOLDERS = new Set([
  ...["allOf", "anyOf", "oneOf", "not", "if", "then", "else"],
  ...["prefixItems", "items", "additionalItems", "contains", "unevaluatedItems"],
  ...["additionalProperties", "propertyNames", "unevaluatedProperties"],
]);

/** Keywords that map names to schemas. */
const MAPS = new Set(["properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions"]);

/** Keywords whose schemas apply to the value itself, not to a part of it. */
export const IN_PLACE: ReadonlySet<string> = new Set([
  ...["allOf", "anyOf", "oneOf"],
  ...["not", "if", "then", "else", "dependentSchemas"],
]);

/** The way from a schema to a direct subschema: `["not"]`, `["anyOf", 0]` or `["properties", "name"]`. */
export type Keys = [keyword: string] | [keyword: string, member: string | number];

export function isSchema(value: unknown): value is Schema {
  return typeof value === "boolean" || isJsonObject(value);
}

/** Visits the direct subschemas. Data, as in `const` and `default`, is never taken for one. */
export function forEachSubschema(schema: Schema, visit: (subschema: Schema, keys: Keys) => void): void {
  if (typeof schema === "boolean") return;
  for (const keyword of Object.keys(schema)) {
    const value = schema[keyword];
    if (HOLDERS.has(keyword)) {
      if (isSchema(value)) visit(value, [keyword]);
      else if (Array.isArray(value)) {
        for (const [index, item] of value.entries()) if (isSchema(item)) visit(item, [keyword, index]);
      }
    } else if (MAPS.has(keyword) && isJsonObject(value)) {
      for (const name of Object.keys(value)) {
        const member = value[name];
        if (isSchema(member)) visit(member, [keyword, name]);
      }
    }
  }
}

/** A copy of `schema` with each direct subschema replaced. */
export function mapSubschemas(schema: JsonObject, replace: (subschema: Schema, keys: Keys) => Schema): JsonObject {
  const copy = { ...schema };
  forEachSubschema(schema, (subschema, keys) => {
    const [keyword, member] = keys;
    const replacement = replace(subschema, keys);
    if (member === undefined) {
      copy[keyword] = replacement;
      return;
    }
    const holder = schema[keyword] as Json[] | JsonObject;
    if (copy[keyword] === holder) copy[keyword] = Array.isArray(holder) ? [...holder] : { ...holder };
    setOwn<Json>(copy[keyword] as JsonObject, String(member), replacement);
  });
  return copy;
}

/** Visits `schema` and every schema written inside it, parents first. Doesn't follow references. */
export function walkSchema(schema: Schema, visit: (node: Schema, pointer: string) => void, pointer = ""): void {
  visit(schema, pointer);
  forEachSubschema(schema, (subschema, keys) => walkSchema(subschema, visit, childPointer(pointer, ...keys)));
}

/** A deep copy in which `rewrite` has seen every object schema, children first. It may change the copy it is given. */
export function rewriteSchema(schema: Schema, rewrite: (node: JsonObject) => Schema): Schema {
  if (typeof schema === "boolean") return schema;
  return rewrite(mapSubschemas(schema, (subschema) => rewriteSchema(subschema, rewrite)));
}
