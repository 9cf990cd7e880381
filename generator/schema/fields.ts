import { isJsonObject, type Json, type JsonObject, type Schema } from "../model/json.js";
import { resolveRef } from "./refs.js";

export type Fields = Map<string, Schema>;

/** What a schema lists under `properties` itself. */
export function propertiesOf(schema: Json | undefined): JsonObject {
  return isJsonObject(schema) && isJsonObject(schema.properties) ? schema.properties : {};
}

/**
 * The top-level fields that a schema in normal form declares, also through `$ref`, `allOf`, unions and conditions.
 * A field's schema takes every value that some declaration of it allows. Its references still point into `root`.
 */
export function declaredFields(root: Schema): Fields {
  const known = new Map<Json | undefined, Fields>();
  const fieldsOf = (node: Json | undefined): Fields => {
    if (!isJsonObject(node)) return new Map();
    const cached = known.get(node);
    if (cached) return cached;
    const own = new Map(Object.entries(propertiesOf(node))) as Fields;
    const referenced = typeof node.$ref === "string" ? resolveRef(root, node.$ref) : undefined;
    const always = combine("allOf", [own, ...[referenced, node.allOf].flat().map(fieldsOf)]);
    const dependent = isJsonObject(node.dependentSchemas) ? Object.values(node.dependentSchemas) : [];
    const sometimes = combine("anyOf", [node.anyOf, node.oneOf, node.then, node.else, dependent].flat().map(fieldsOf));
    const fields = new Map([...sometimes, ...always]);
    known.set(node, fields);
    return fields;
  };
  return fieldsOf(root);
}

/** The top-level fields that every value must have, also through `$ref` and `allOf`. */
export function requiredFields(root: Schema): Set<string> {
  const required = new Set<string>();
  // A set visits what is added while it is read, and each schema once.
  const parts = new Set<Json | undefined>([root]);
  for (const part of parts) {
    if (!isJsonObject(part)) continue;
    for (const name of [part.required ?? []].flat()) required.add(String(name));
    if (typeof part.$ref === "string") parts.add(resolveRef(root, part.$ref));
    for (const member of [part.allOf].flat()) parts.add(member);
  }
  return required;
}

function combine(keyword: "allOf" | "anyOf", parts: Fields[]): Fields {
  const declarations = new Map<string, Set<Schema>>();
  for (const [name, schema] of parts.flatMap((fields) => [...fields])) {
    declarations.set(name, (declarations.get(name) ?? new Set<Schema>()).add(schema));
  }
  const fields: Fields = new Map();
  for (const [name, [first = true, ...others]] of declarations) {
    fields.set(name, others.length === 0 ? first : { [keyword]: [first, ...others] });
  }
  return fields;
}
