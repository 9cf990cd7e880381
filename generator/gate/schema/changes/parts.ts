import { getOwn, isJsonObject, type Json, type JsonObject, type Schema } from "../../../model/json.js";
import { childPointer } from "../../../schema/pointer.js";
import { resolveRef } from "../../../schema/refs.js";
import type { Formula } from "../../../solver/logic/formulas.js";
import { listOf, mapOf, schemaOf } from "../../../solver/logic/keywords.js";
import type { Translation } from "../../../solver/logic/translate.js";

/** A subschema and where it stands. Several parts apply to one value through `allOf` and `$ref`. */
export interface Part {
  schema: Schema;
  pointer: string;
}

/** Keywords that neither constrain a value nor say anything that a rule reads. */
const PLUMBING = new Set(["$ref", "$defs", "allOf", "description", "examples", "deprecated", "readOnly", "writeOnly"]);

export function keywordsOf({ schema }: Part): JsonObject {
  return typeof schema === "boolean" ? {} : schema;
}

/** The subschema under a keyword, or under one of its members. An empty list if there is none. */
export function subpart(part: Part, keyword: string, member?: string | number): Part[] {
  let value: Json | undefined = keywordsOf(part)[keyword];
  if (value !== undefined && member !== undefined) value = getOwn(value as JsonObject, String(member));
  if (value === undefined) return [];
  const pointer = childPointer(part.pointer, keyword);
  return [{ schema: schemaOf(value), pointer: member === undefined ? pointer : childPointer(pointer, member) }];
}

export function subparts(part: Part, keyword: string): Part[] {
  return listOf(keywordsOf(part)[keyword]).flatMap((_, index) => subpart(part, keyword, index));
}

export function partAt(t: Translation, ref: string): Part {
  return { schema: resolveRef(t.root, ref), pointer: ref.slice(1) };
}

/** The parts with all that they pull in through `$ref` and `allOf`, each once and the nearest first. */
export function flatten(t: Translation, parts: Part[]): Part[] {
  const found = new Map(parts.map((part) => [part.pointer, part]));
  // The map grows while it is read.
  for (const part of found.values()) {
    const { $ref } = keywordsOf(part);
    const pulled = [...(typeof $ref === "string" ? [partAt(t, $ref)] : []), ...subparts(part, "allOf")];
    for (const next of pulled) found.set(next.pointer, next);
  }
  return [...found.values()];
}

/** The same for two lists of parts that differ only in how they reach the same definitions. */
export function identityOf(parts: Part[]): string {
  const saysSomething = (part: Part): boolean =>
    part.schema === false || Object.keys(keywordsOf(part)).some((keyword) => !PLUMBING.has(keyword));
  return JSON.stringify(parts.filter(saysSomething).map(({ pointer }) => pointer));
}

export function formulaOf(t: Translation, parts: Part[]): Formula {
  return t.formulas.and(parts.map(({ schema }) => t.of(schema)));
}

/** The subschemas that apply to the field `name` of an object that has all the parts. */
export function fieldParts(t: Translation, parts: Part[], name: string): Part[] {
  const found = parts.flatMap((part) => {
    const patterns = Object.keys(mapOf(keywordsOf(part).patternProperties)).filter((source) => {
      const { atom } = t.formulas.pattern(source);
      return atom?.kind === "pattern" && atom.regExp.test(name);
    });
    const named = [
      ...subpart(part, "properties", name),
      ...patterns.flatMap((source) => subpart(part, "patternProperties", source)),
    ];
    return named.length > 0 ? named : subpart(part, "additionalProperties");
  });
  return orUnevaluated(found, parts, "unevaluatedProperties");
}

/** The subschemas that apply to the item at `index` of an array that has all the parts. */
export function itemParts(parts: Part[], index: number): Part[] {
  const found = parts.flatMap((part) => subpart(part, "prefixItems", index)[0] ?? subpart(part, "items"));
  return orUnevaluated(found, parts, "unevaluatedItems");
}

function orUnevaluated(found: Part[], parts: Part[], keyword: string): Part[] {
  return found.length > 0 ? found : parts.flatMap((part) => subpart(part, keyword));
}

/** The values that the parts give a keyword, the nearest first. */
export function valuesOf(parts: Part[], keyword: string): Json[] {
  return parts.flatMap(({ schema }) => (isJsonObject(schema) && keyword in schema ? [schema[keyword] ?? null] : []));
}
