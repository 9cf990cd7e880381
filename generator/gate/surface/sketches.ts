import { isJsonObject, type Json, type JsonObject } from "../../model/json.js";
import { isSketch, type Shape } from "../../model/shape.js";
import { annotationsOf, saysNothing } from "../../schema/dialect.js";
import { propertiesOf } from "../../schema/fields.js";
import { childValue } from "../../schema/pointer.js";

/**
 * A table, list or example may not tell a field's type, as `[]` doesn't tell its items'. That is no change to the type,
 * so what only one of two sketches tells is left out of both.
 */
export function equallyTold(before: Shape, after: Shape): [Shape, Shape] {
  const cut = (shape: Shape, other: Shape): Shape =>
    isSketch(other) && isJsonObject(shape.schema)
      ? { ...shape, schema: toldByBoth(shape.schema, other.schema) }
      : shape;
  return [cut(before, after), cut(after, before)];
}

function toldByBoth(own: JsonObject, sketch: Json): JsonObject {
  const part = (schema: Json, theirs: Json | undefined): Json => {
    if (theirs === undefined || !isJsonObject(schema)) return schema;
    return saysNothing(theirs) ? annotationsOf(schema) : toldByBoth(schema, theirs);
  };
  const fields = Object.entries(propertiesOf(own)).map(([name, field]) => [
    name,
    part(field, childValue(propertiesOf(sketch), name)),
  ]);
  const theirItems = childValue(sketch, "type") === "array" ? (childValue(sketch, "items") ?? {}) : undefined;
  return {
    ...own,
    ...(fields.length > 0 && { properties: Object.fromEntries(fields) }),
    ...(own.items !== undefined && { items: part(own.items, theirItems) }),
  };
}
