import type { Json, JsonObject } from "../../model/json.js";
import type { Place } from "../../model/place.js";
import { typeRef } from "../../schema/names.js";
import { childValue, pointerKeys } from "../../schema/pointer.js";
import { refName } from "../../schema/refs.js";
import { rewriteSchema } from "../../schema/walk.js";
import { at, draftLine } from "../draft.js";
import type { Body } from "../facts.js";

// A type may take in fields from another source file, so its draft notes files as well as lines.
const FILE = "x-file";

export function placedAt({ file, line }: Place, draft: JsonObject): JsonObject {
  return at(line, { ...draft, [FILE]: file });
}

/** A converted type as the body of a fact. But for its places it is in normal form already, so it needs no checking. */
export function bodyOf(draft: JsonObject): Body {
  const schema = rewriteSchema(draft, (node) => {
    const kept = Object.fromEntries(Object.entries(node).filter(([keyword]) => !keyword.startsWith("x-")));
    if (typeof node.$ref === "string" && node.$ref.startsWith("#")) kept.$ref = typeRef(refName(node.$ref) ?? "");
    return kept;
  });
  const locate = (pointer: string): Place => {
    let node: Json | undefined = draft;
    let placed: Json | undefined = draft;
    for (const key of pointerKeys(pointer)) {
      node = childValue(node, key);
      if (draftLine(node) !== undefined) placed = node;
    }
    return { file: String(childValue(placed, FILE)), line: draftLine(placed) ?? 1 };
  };
  return { schema, locate, ...locate("") };
}
