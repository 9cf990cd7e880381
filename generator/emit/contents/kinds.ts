import { isJsonObject, type Json, type JsonObject } from "../../model/json.js";
import type { Lookup } from "../../schema/fields.js";

export const KINDS = ["object", "array", "string", "number", "boolean", "null"] as const;
export type Kind = (typeof KINDS)[number];

export function kindOf(value: Json): Kind {
  return value === null ? "null" : Array.isArray(value) ? "array" : (typeof value as Kind);
}

export function listOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

/** The only values that a schema takes, if it lists them. */
export function literalsOf(node: JsonObject): Json[] | undefined {
  return node.const === undefined ? (node.enum as Json[] | undefined) : [node.const];
}

/** Tells which kinds of JSON value a schema can accept. It may name more than it does, and never fewer. */
export class Kinds {
  readonly #lookup: Lookup;
  readonly #known = new Map<JsonObject, readonly Kind[]>();

  constructor(lookup: Lookup) {
    this.#lookup = lookup;
  }

  of(schema: Json | undefined): readonly Kind[] {
    if (!isJsonObject(schema)) return schema === false ? [] : KINDS;
    const kinds = this.#known.get(schema) ?? this.#find(schema);
    this.#known.set(schema, kinds);
    return kinds;
  }

  #find(node: JsonObject): Kind[] {
    const { type, $ref, allOf, anyOf, oneOf } = node;
    const ofUnion = (members: Json | undefined): Kind[] | undefined =>
      Array.isArray(members) ? members.flatMap((member) => this.of(member)) : undefined;
    const limits: (readonly Json[] | undefined)[] = [
      type === undefined ? undefined : [type].flat().map((name) => (name === "integer" ? "number" : name)),
      literalsOf(node)?.map(kindOf),
      typeof $ref === "string" ? this.of(this.#lookup($ref)) : undefined,
      ofUnion(anyOf),
      ofUnion(oneOf),
      ...listOf(allOf).map((part) => this.of(part)),
    ];
    return KINDS.filter((kind) => limits.every((allowed) => allowed?.includes(kind) ?? true));
  }
}
