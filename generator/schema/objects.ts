import type { Shape } from "../model/extension.js";
import { isJsonObject, type JsonObject, type Schema } from "../model/json.js";
import { uniqueName } from "../model/names.js";
import { definitionsOf, refTo } from "./refs.js";
import { rewriteSchema } from "./walk.js";

/** Settings, params and results are JSON objects, whether or not the schema says so. Without one: any object. */
export function objectsOnly(shape: Pick<Shape, "schema" | "locate">): Pick<Shape, "schema" | "locate"> {
  const { schema, locate } = shape;
  if (!isJsonObject(schema)) return { schema: schema && { type: "object" }, locate };
  if (schema.type === "object") return shape;
  if (![schema.type ?? "object"].flat().includes("object")) return { schema: false, locate };

  // Where the schema is recursive, the nested values stay as free as they were.
  const name = uniqueName("Root", new Set(Object.keys(definitionsOf(schema))));
  const { $defs, ...root } = redirectRoot(schema, refTo(name));
  if (!JSON.stringify([root, $defs]).includes(`"${refTo(name)}"`))
    return { schema: { ...schema, type: "object" }, locate };
  const moved = `/$defs/${name}`;
  return {
    schema: { type: "object", $ref: refTo(name), $defs: { ...($defs as JsonObject | undefined), [name]: root } },
    locate: (pointer) => locate(`${pointer}/`.startsWith(`${moved}/`) ? pointer.slice(moved.length) : pointer),
  };
}

function redirectRoot(schema: Schema, ref: string): JsonObject {
  return rewriteSchema(schema, (node) => (node.$ref === "#" ? { ...node, $ref: ref } : node)) as JsonObject;
}
