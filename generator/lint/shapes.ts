import { type Extension, type Shape, SIDES, type Side } from "../model/extension.js";
import { isJsonObject, type JsonObject, type Schema } from "../model/json.js";
import { propertiesOf } from "../schema/fields.js";
import { childPointer } from "../schema/pointer.js";
import { resolveRef } from "../schema/refs.js";

/** A schema of an extension, with the words that a finding uses for it. */
export interface Subject {
  shape: Shape;
  about: { subject: string; side?: Side };
}

export function settingsOf({ settings }: Extension): Subject[] {
  if (settings.client && settings.client === settings.server) {
    return [{ shape: settings.client, about: { subject: "settings" } }];
  }
  return SIDES.flatMap((side) => {
    const shape = settings[side];
    return shape ? { shape, about: { subject: side, side } } : [];
  });
}

export function methodShapesOf({ methods }: Extension, part: "params" | "result"): Subject[] {
  return methods.flatMap(({ name, [part]: shape }) => (shape ? { shape, about: { subject: `${part}=${name}` } } : []));
}

/** A schema and its pointer within the root. */
export interface Part {
  node: JsonObject;
  pointer: string;
}

/** The schemas that every value at `start` must satisfy: itself, and what it takes in by `$ref` and `allOf`. */
export function partsOf(root: Schema, start: Schema = root, pointer = ""): Part[] {
  const parts = new Map<JsonObject, string>(isJsonObject(start) ? [[start, pointer]] : []);
  // A Map's iterator also visits the entries that are added on the way.
  for (const [{ $ref, allOf }, at] of parts) {
    const add = (node: unknown, pointer: string): unknown =>
      isJsonObject(node) && !parts.has(node) && parts.set(node, pointer);
    if (typeof $ref === "string") add(resolveRef(root, $ref), $ref.slice(1));
    if (Array.isArray(allOf)) for (const [index, node] of allOf.entries()) add(node, childPointer(at, "allOf", index));
  }
  return [...parts].map(([node, pointer]) => ({ node, pointer }));
}

export interface Field {
  /** `true` for a field that is required and not described. */
  schema: Schema;
  pointer: string;
  required: boolean;
}

/** The top-level fields that a schema names. */
export function fieldsOf(root: Schema): Map<string, Field> {
  const parts = partsOf(root);
  const fields = new Map<string, Field>();
  for (const { node, pointer } of parts) {
    for (const [name, schema] of Object.entries(propertiesOf(node))) {
      fields.set(name, {
        schema: schema as Schema,
        pointer: childPointer(pointer, "properties", name),
        required: false,
      });
    }
  }
  for (const { node, pointer } of parts) {
    for (const name of Array.isArray(node.required) ? node.required.map(String) : []) {
      fields.set(name, { schema: true, pointer: `${pointer}/required`, ...fields.get(name), required: true });
    }
  }
  return fields;
}

/** Whether a part refuses every field that it doesn't name. */
export function isClosed({ node }: Part): boolean {
  const { additionalProperties, unevaluatedProperties, propertyNames, maxProperties } = node;
  const refusing = [additionalProperties, unevaluatedProperties, propertyNames].some(acceptsNothing);
  return refusing || maxProperties === 0;
}

/** Schema generators write "never" as `{ "not": {} }`. */
function acceptsNothing(schema: unknown): boolean {
  return schema === false || (isJsonObject(schema) && ["{}", "true"].includes(JSON.stringify(schema.not)));
}
