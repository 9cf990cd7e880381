import { META } from "../../core/meta.js";
import { CACHING, ENVELOPE } from "../../core/methods.js";
import { getOwn, isJsonObject, type Json, type JsonObject, type Schema } from "../../model/json.js";
import type { Place } from "../../model/place.js";
import type { Shape } from "../../model/shape.js";
import { type SchemaIssue, schemaIssues } from "../../schema/evaluate.js";
import { type Fields, fieldsOf, type Part, partsOf, propertiesOf } from "../../schema/fields.js";
import { refsIn } from "../../schema/link.js";
import { childPointer } from "../../schema/pointer.js";
import { definitionsOf, refName, refTo, resolveRef } from "../../schema/refs.js";
import { rewriteSchema } from "../../schema/walk.js";
import { valueFor } from "../../solver/starter.js";
import type { Era } from "../protocol.js";

/** The name under which a schema's root is one of its definitions, so that each part can be judged on its own. */
const ROOT = ".root";

/** The era decides whether these are there, whatever a spec's types inherit from the core protocol. */
const SET_BY_ERA: Json[] = [...ENVELOPE, ...Object.values(META)];

const ANY_OBJECT: Schema = { type: "object" };
const SHAPES = { legacy: new WeakMap<Shape, WireShape>(), modern: new WeakMap<Shape, WireShape>() };

/** A spec's shape as it holds on the wire in one era. Without a shape, it takes any object. */
export function onWire(shape: Shape | null, era: Era, fallback: Place): WireShape {
  if (!shape) return new WireShape({ schema: ANY_OBJECT, locate: () => fallback }, era);
  const known = SHAPES[era].get(shape) ?? new WireShape(shape, era);
  SHAPES[era].set(shape, known);
  return known;
}

export class WireShape {
  readonly root: Part = { node: { $ref: refTo(ROOT) }, pointer: "" };
  readonly fields: Fields;
  readonly #definitions: JsonObject;
  readonly #locate: Shape["locate"];
  readonly #lookup = (ref: string): Schema => resolveRef({ $defs: this.#definitions }, ref);

  constructor(shape: Pick<Shape, "schema" | "locate">, era: Era) {
    const schema = rewriteSchema(shape.schema, (node) => adapted(node, era));
    this.#definitions = { ...definitionsOf(schema), [ROOT]: withoutDefinitions(schema) };
    this.#locate = shape.locate;
    this.fields = fieldsOf(this.root.node, this.#lookup);
  }

  /** A value that satisfies all the parts, from the solver. It gets only the definitions that they use, as it reads them all. */
  solve(parts: Part[]): Json | undefined {
    const allOf = parts.map(({ node }) => node);
    const refs = refsIn({ allOf });
    // A set visits what is added while it is read.
    for (const ref of refs) refsIn(this.#lookup(ref), refs);
    return valueFor({ allOf, $defs: Object.fromEntries([...refs].map((ref) => [refName(ref), this.#lookup(ref)])) });
  }

  issues(value: Json, parts: Part[] = [this.root]): SchemaIssue[] {
    return schemaIssues({ allOf: parts.map(({ node }) => node), $defs: this.#definitions }, value);
  }

  accepts(value: Json, parts?: Part[]): boolean {
    return this.issues(value, parts).length === 0;
  }

  /** The parts with all that they take in by `$ref` and `allOf`. */
  expand(parts: Part[]): Part[] {
    const all = parts.flatMap(({ node, pointer }) => partsOf(node, this.#lookup, pointer));
    return [...new Map(all.map((part) => [part.node, part])).values()];
  }

  /** The parts that apply to one field or item of a value. */
  child(parts: Part[], key: string | number): Part[] {
    return this.expand(this.expand(parts).flatMap((part) => childOf(part, key)));
  }

  locate(pointer: string): Place {
    const { file, line } = this.#locate(pointer.replace(`/$defs/${ROOT}`, ""));
    return { file, line };
  }
}

/** The alternatives of a part's `anyOf` and `oneOf`. */
export function branchesOf(part: Part): Part[] {
  return ["anyOf", "oneOf"].flatMap((keyword) =>
    Object.entries(part.node[keyword] ?? []).flatMap(([index, node]) => partAt(part, node, keyword, index)),
  );
}

/** The keywords of several parts in one object. Where two have the same keyword, the first one's counts. */
export function keywordsOf(parts: Part[]): JsonObject {
  return Object.assign({}, ...parts.map(({ node }) => node).reverse());
}

export function fieldNamesOf(parts: Part[]): string[] {
  return [...new Set([...parts.flatMap(({ node }) => Object.keys(propertiesOf(node))), ...requiredOf(parts)])];
}

export function requiredOf(parts: Part[]): string[] {
  return parts.flatMap(({ node }) => (Array.isArray(node.required) ? node.required.map(String) : []));
}

function childOf(part: Part, key: string | number): Part[] {
  const { prefixItems, items, additionalProperties } = part.node;
  if (typeof key === "number") {
    const isInPrefix = Array.isArray(prefixItems) && key < prefixItems.length;
    return isInPrefix ? partAt(part, prefixItems[key], "prefixItems", key) : partAt(part, items, "items");
  }
  const declared = getOwn(propertiesOf(part.node), key);
  if (declared === undefined) return partAt(part, additionalProperties, "additionalProperties");
  return partAt(part, declared, "properties", key);
}

function partAt({ pointer }: Part, node: Json | undefined, ...keys: (string | number)[]): Part[] {
  return isJsonObject(node) ? [{ node, pointer: childPointer(pointer, ...keys) }] : [];
}

function adapted(node: JsonObject, era: Era): JsonObject {
  if (node.$ref === "#") node.$ref = refTo(ROOT);
  const { required } = node;
  if (!Array.isArray(required)) return node;
  const isUncached = era === "legacy" && CACHING.every((field) => required.includes(field));
  const waived: Json[] = isUncached ? [...SET_BY_ERA, ...CACHING] : SET_BY_ERA;
  return { ...node, required: required.filter((field) => !waived.includes(field)) };
}

function withoutDefinitions(schema: Schema): Schema {
  if (!isJsonObject(schema)) return schema;
  const { $defs, ...root } = schema;
  return root;
}
