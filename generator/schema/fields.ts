import { groupBy } from "../model/collections.js";
import { isJsonObject, type Json, type JsonObject, type Schema } from "../model/json.js";
import { childPointer } from "./pointer.js";
import { resolveRef } from "./refs.js";

/** A field of an object. */
export interface Field {
  /** Takes every value that some declaration of the field allows; `true` for one that is required and not described. */
  schema: Schema;
  /** Where in the root it is first declared. */
  pointer: string;
  /** Every value has it. */
  required: boolean;
  /** Only a branch of a union or of a condition declares it. */
  isConditional: boolean;
}

export type Fields = Map<string, Field>;

/** A schema and its pointer within the root. */
export interface Part {
  node: JsonObject;
  pointer: string;
}

/** Finds the schema that a `$ref` leads to. */
export type Lookup = (ref: string) => Json | undefined;

/** What a schema lists under `properties` itself. */
export function propertiesOf(schema: Json | undefined): JsonObject {
  return isJsonObject(schema) && isJsonObject(schema.properties) ? schema.properties : {};
}

/** The schemas that every value of `start` must satisfy: itself, and what it takes in by `$ref` and `allOf`. */
export function partsOf(start: Json | undefined, lookup: Lookup, pointer = ""): Part[] {
  const parts = new Map<JsonObject, string>(isJsonObject(start) ? [[start, pointer]] : []);
  // A Map's iterator also visits the entries that are added on the way.
  for (const [{ $ref, allOf }, at] of parts) {
    const add = (node: unknown, inner: string): unknown =>
      isJsonObject(node) && !parts.has(node) && parts.set(node, inner);
    if (typeof $ref === "string") add(lookup($ref), $ref.slice(1));
    if (Array.isArray(allOf)) for (const [index, node] of allOf.entries()) add(node, childPointer(at, "allOf", index));
  }
  return [...parts].map(([node, at]) => ({ node, pointer: at }));
}

/** The {@link Lookup} for a schema in normal form. */
export function lookupIn(root: Schema): Lookup {
  return (ref) => resolveRef(root, ref);
}

/**
 * The top-level fields of a schema, also through `$ref`, `allOf`, unions and conditions. For a part of a schema, pass
 * the lookup of its root.
 */
export function fieldsOf(schema: Schema, lookup: Lookup = lookupIn(schema)): Fields {
  const known = new Map<Json | undefined, Fields>();
  const collect = (start: Json | undefined, pointer: string): Fields => {
    const cached = known.get(start);
    if (cached) return cached;
    known.set(start, new Map());
    const parts = partsOf(start, lookup, pointer);
    const inBranches = parts.flatMap(branchesOf).flatMap((branch) => [...collect(branch.node, branch.pointer)]);
    const sometimes = joined(inBranches, "anyOf");
    const always = joined(parts.flatMap(ownFields), "allOf");
    const fields = new Map([...sometimes, ...always]);
    for (const [name, field] of fields)
      fields.set(name, { ...field, required: false, isConditional: !always.has(name) });
    for (const { node, pointer: at } of parts) {
      for (const name of [node.required ?? []].flat().map(String)) {
        const field = fields.get(name) ?? { schema: true, pointer: `${at}/required`, isConditional: false };
        fields.set(name, { ...field, required: true });
      }
    }
    known.set(start, fields);
    return fields;
  };
  return collect(schema, "");
}

function ownFields({ node, pointer }: Part): [string, Field][] {
  return Object.entries(propertiesOf(node)).map(([name, schema]) => [
    name,
    {
      schema: schema as Schema,
      pointer: childPointer(pointer, "properties", name),
      required: false,
      isConditional: false,
    },
  ]);
}

function branchesOf({ node, pointer }: Part): Part[] {
  const members = (keyword: string): [string[], Json][] =>
    Object.entries(node[keyword] ?? {}).map(([key, branch]) => [[keyword, key], branch]);
  const branches: [string[], Json | undefined][] = [
    ...["anyOf", "oneOf"].flatMap(members),
    [["then"], node.then],
    [["else"], node.else],
    ...members("dependentSchemas"),
  ];
  return branches.flatMap(([keys, it]) =>
    isJsonObject(it) ? { node: it, pointer: childPointer(pointer, ...keys) } : [],
  );
}

/** One field for each name, with the schemas of its declarations under `keyword`. */
function joined(declarations: [string, Field][], keyword: "allOf" | "anyOf"): Fields {
  const fields: Fields = new Map();
  for (const [name, group] of groupBy(declarations, ([name]) => name)) {
    const [, first] = group[0] as [string, Field];
    const schemas = [...new Set(group.map(([, { schema }]) => schema))];
    fields.set(name, schemas.length === 1 ? first : { ...first, schema: { [keyword]: schemas } });
  }
  return fields;
}
