import { isJsonObject, type Json, type JsonObject, listOf } from "../../model/json.js";
import type { Lookup } from "../../schema/fields.js";

export const KINDS = ["object", "array", "string", "number", "boolean", "null"] as const;
export type Kind = (typeof KINDS)[number];

export function kindOf(value: Json): Kind {
  return value === null ? "null" : Array.isArray(value) ? "array" : (typeof value as Kind);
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
    if (!this.#known.has(schema)) this.#known.set(schema, this.#find(schema));
    return this.#known.get(schema) ?? KINDS;
  }

  #find(node: JsonObject): readonly Kind[] {
    const { type, $ref, allOf, anyOf, oneOf } = node;
    let kinds: readonly Kind[] = KINDS;
    const limit = (allowed: readonly Json[]): void => {
      kinds = kinds.filter((kind) => allowed.includes(kind) || (kind === "number" && allowed.includes("integer")));
    };
    const literals = literalsOf(node);
    if (type !== undefined) limit(Array.isArray(type) ? type : [type]);
    if (literals) limit(literals.map(kindOf));
    if (typeof $ref === "string") limit(this.of(this.#lookup($ref)));
    for (const part of listOf(allOf)) limit(this.of(part));
    for (const members of [anyOf, oneOf])
      if (Array.isArray(members)) limit(members.flatMap((member) => this.of(member)));
    return kinds;
  }
}
