import { isJsonObject, type Json, type JsonObject, listOf } from "../../model/json.js";
import { refName } from "../../schema/refs.js";
import type { Definitions } from "../contents/definitions.js";
import { KINDS, type Kind, kindOf, literalsOf } from "../contents/kinds.js";
import { literal } from "../printer.js";
import { arrayType, objectType } from "./containers.js";
import { intersection, NEVER, type Type, UNKNOWN, union } from "./expression.js";

/**
 * Prints a type that every value has which the schema accepts. What TypeScript can't say is left out, so the type may
 * take more. A schema without `type` accepts values of every kind, and its type says so.
 */
export class TypePrinter {
  readonly #definitions: Definitions;
  /** Settings go into the SDKs' capabilities, whose types refuse `unknown` and `undefined`. */
  readonly isJson: boolean;

  constructor(definitions: Definitions, isJson: boolean) {
    this.#definitions = definitions;
    this.isJson = isJson;
  }

  /** The type of a definition, a field or an item. */
  value(schema: Json | undefined): Type {
    const type = this.#within(schema, KINDS);
    return type === UNKNOWN && this.isJson ? { text: "guards.JsonValue" } : type;
  }

  /** A type that says nothing but what kinds of value the schema takes. It takes all that {@link value} does. */
  broad(schema: Json | undefined): Type {
    const kinds = this.#definitions.kinds.of(schema);
    return kinds.length === KINDS.length ? this.value(true) : union(kinds.map((kind) => this.#bare(kind)));
  }

  /** `given` are the kinds that the schemas around this one leave for the same value. */
  #within(schema: Json | undefined, given: readonly Kind[]): Type {
    const kinds = this.#definitions.kinds.of(schema).filter((kind) => given.includes(kind));
    if (kinds.length === 0) return NEVER;
    if (!isJsonObject(schema)) return UNKNOWN;
    const literals = literalsOf(schema);
    if (literals)
      return union(literals.filter((it) => kinds.includes(kindOf(it))).map((it) => ({ text: literal(it) })));

    const { $ref, allOf, anyOf, oneOf } = schema;
    const unions = [anyOf, oneOf].filter(Array.isArray);
    const applied = intersection([
      typeof $ref === "string" ? this.#reference($ref, kinds) : UNKNOWN,
      ...listOf(allOf).map((part) => this.#within(part, kinds)),
      ...unions.map((members) => union(members.map((member) => this.#within(member, kinds)))),
    ]);
    const structures = kinds.map((kind) => this.#structure(schema, kind));
    // The parts already keep to `kinds`, so repeating those would only open an object to every field.
    const saysNothing = structures.every((it) => !it) && (applied !== UNKNOWN || kinds.length === given.length);
    if (saysNothing) return applied;
    return intersection([applied, union(kinds.map((kind, index) => structures[index] ?? this.#bare(kind)))]);
  }

  #reference(ref: string, kinds: Kind[]): Type {
    const name = refName(ref) ?? "";
    const own = this.#definitions.kinds.of(this.#definitions.lookup(ref));
    if (own.length === kinds.length) return { text: name };
    const isObject = kinds.length === 1 && kinds[0] === "object";
    const narrowed = { text: isObject ? `guards.ObjectsOf<${name}>` : name };
    const describesObjects = isObject && this.#definitions.fieldsOf(name).size > 0;
    return describesObjects ? narrowed : intersection([narrowed, union(kinds.map((kind) => this.#bare(kind)))]);
  }

  #structure(node: JsonObject, kind: Kind): Type | undefined {
    return kind === "object" ? objectType(node, this) : kind === "array" ? arrayType(node, this) : undefined;
  }

  #bare(kind: Kind): Type {
    if (kind === "object") return { text: this.isJson ? "guards.JsonObject" : "{ [key: string]: unknown }" };
    return { text: kind === "array" ? `${this.value(true).text}[]` : kind };
  }
}
