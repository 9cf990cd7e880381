import type { JsonObject } from "../../model/json.js";
import { typeRef } from "../../schema/names.js";
import { refName } from "../../schema/refs.js";
import { rewriteSchema } from "../../schema/walk.js";
import { locatorOf } from "../draft.js";
import type { Body } from "../facts.js";

/** A converted type as the body of a fact. But for its places it is in normal form already, so it needs no checking. */
export function convertedBody(converted: JsonObject): Body {
  // Its strings are cut from the text of a document, all of which they would keep in memory.
  const draft: JsonObject = JSON.parse(JSON.stringify(converted));
  const schema = rewriteSchema(draft, ({ "x-line": line, "x-file": file, ...node }) => {
    const isByName = typeof node.$ref === "string" && node.$ref.startsWith("#");
    return isByName ? { ...node, $ref: typeRef(refName(String(node.$ref)) ?? "") } : node;
  });
  const locate = locatorOf(draft, String(draft["x-file"]));
  return { schema, locate, ...locate("") };
}
