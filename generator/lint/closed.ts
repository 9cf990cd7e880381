import { isJsonObject, type Schema } from "../model/json.js";
import { lookupIn, type Part, partsOf } from "../schema/fields.js";

/** The part of a schema that refuses every field that it doesn't name. */
export function closedPart(schema: Schema): Part | undefined {
  return partsOf(schema, lookupIn(schema)).find(({ node }) => {
    const { additionalProperties, unevaluatedProperties, propertyNames, maxProperties } = node;
    return [additionalProperties, unevaluatedProperties, propertyNames].some(acceptsNothing) || maxProperties === 0;
  });
}

/** Schema generators write "never" as `{ "not": {} }`. */
export function acceptsNothing(schema: unknown): boolean {
  return schema === false || (isJsonObject(schema) && ["{}", "true"].includes(JSON.stringify(schema.not)));
}
