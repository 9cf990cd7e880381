import { isJsonObject, type JsonObject, type Schema } from "../model/json.js";
import { uniqueName } from "../model/names.js";
import type { Shape } from "../model/shape.js";
import { definitionsOf, refTo, resolveRef } from "./refs.js";
import { rewriteSchema } from "./walk.js";

/** Where a recursive root is moved to, unless a definition has the name. */
const MOVED_ROOT = "Root";

/** Settings, params and results are JSON objects, whether or not the schema says so. */
export function objectSchema(schema: Schema): Schema {
  if (!isJsonObject(schema)) return schema && { type: "object" };
  if (schema.type === "object") return schema;
  if (![schema.type ?? "object"].flat().includes("object")) return false;
  const { name, moved, isRecursive } = moveRoot(schema);
  // In a recursive schema, the nested values stay as free as they were.
  return isRecursive ? { type: "object", $ref: refTo(name), $defs: moved } : { ...schema, type: "object" };
}

/** {@link objectSchema} for a shape, whose pointers still lead to their lines. */
export function objectShape(shape: Shape): Shape {
  const schema = objectSchema(shape.schema);
  const original = definitionsOf(shape.schema);
  const movedTo = Object.keys(definitionsOf(schema)).find((name) => !Object.hasOwn(original, name));
  if (movedTo === undefined) return { ...shape, schema };
  const prefix = new RegExp(`^/\\$defs/${movedTo}(?=/|$)`);
  return { ...shape, schema, locate: (pointer) => shape.locate(pointer.replace(prefix, "")) };
}

/** The definitions of `schema` and, among them as `name`, its root. None of them refers to `#`. */
function moveRoot(schema: JsonObject): { name: string; moved: JsonObject; isRecursive: boolean } {
  const name = uniqueName(MOVED_ROOT, new Set(Object.keys(definitionsOf(schema))));
  let isRecursive = false;
  const { $defs, ...root } = rewriteSchema(schema, (node) => {
    if (node.$ref !== "#") return node;
    isRecursive = true;
    return { ...node, $ref: refTo(name) };
  }) as JsonObject;
  return { name, moved: { ...($defs as JsonObject | undefined), [name]: root }, isRecursive };
}

/** False only where the keywords that fix a type rule an object out. */
export function allowsObject(root: Schema): boolean {
  const known = new Map<unknown, boolean>();
  const allows = (schema: unknown): boolean => {
    if (!isJsonObject(schema)) return schema !== false;
    const { type = "object", const: only = {}, enum: values = [{}], $ref } = schema;
    const { allOf = [], anyOf = [true], oneOf = [true] } = schema;
    const result =
      known.get(schema) ??
      ([type].flat().includes("object") &&
        isJsonObject(only) &&
        [values].flat().some(isJsonObject) &&
        [allOf].flat().every(allows) &&
        [anyOf, oneOf].every((options) => [options].flat().some(allows)) &&
        (typeof $ref !== "string" || allows(resolveRef(root, $ref))));
    known.set(schema, result);
    return result;
  };
  return allows(root);
}
