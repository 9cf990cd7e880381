import type { JsonObject } from "../../model/json.js";
import { objectOf, ownMembers } from "../draft.js";
import type { Field } from "./field.js";

/**
 * Joins what several sources say, strongest first. Each fact about a field comes from the first source that gives it,
 * so a list may name a field, an example show its type and a sentence make it required.
 */
export function mergeFields(sources: Field[][]): Field[] {
  const merged = new Map<string, Field>();
  for (const field of sources.flat()) {
    const first = merged.get(field.name) ?? field;
    const schema = first === field ? field.schema : mergeSchemas(first.schema, field.schema);
    merged.set(field.name, {
      name: field.name,
      schema,
      required: first.required ?? field.required,
      guess: first.guess ?? field.guess,
    });
  }
  return [...merged.values()].map((field) => ({ ...field, schema: mergeSchemas(field.schema, field.guess ?? {}) }));
}

function mergeSchemas(strong: JsonObject, weak: JsonObject): JsonObject {
  const isTyped = ["type", "$ref", "anyOf", "allOf"].some((keyword) => keyword in strong);
  const merged = { ...(isTyped ? {} : weak), ...strong };
  for (const keyword of ["description", "default"]) {
    if (!(keyword in merged) && keyword in weak) merged[keyword] = weak[keyword] ?? null;
  }
  if (strong.type === "array" && weak.items && (weak.type === "array" || weak.$ref)) {
    merged.items = mergeSchemas((strong.items ?? {}) as JsonObject, weak.items as JsonObject);
  } else if (strong.type === "object" && !strong.additionalProperties) {
    if (weak.$ref && !strong.properties) merged.$ref = weak.$ref;
    if (weak.properties) Object.assign(merged, objectOf(mergeFields([strong, weak].map(ownMembers))));
  }
  return merged;
}
