import type { Json } from "../model/json.js";
import type { SchemaIssue } from "../schema/evaluate.js";
import { valueAt } from "../schema/pointer.js";
import { shortened } from "../text/shortened.js";
import type { Era } from "./protocol.js";
import type { Reply } from "./wire/connection.js";

/** A value from the server, short and on one line. */
export function quote(value: Json | undefined, length = 80): string {
  return shortened(JSON.stringify(value) ?? "nothing", length);
}

/** Why a request has no usable result, as a clause. */
export function describeFault({ error, failure = "its result has no capabilities" }: Reply): string {
  return error ? `it answered error ${quote(error.code)}, ${quote(error.message, 200)}` : failure.replace(/\s+/g, " ");
}

/** How `value` fails a schema, as a clause: `/limit must be of type integer, but is "5"`. */
export function describeIssue({ pointer, message }: SchemaIssue, value: Json | undefined): string {
  const found = valueAt(value ?? null, pointer);
  const isShown = pointer !== "" && !message.includes("the field");
  return `${pointer || "the object"} ${message}${isShown ? `, but is ${quote(found)}` : ""}`;
}

/** A closing remark for what holds in only one of the eras that were looked at. */
export function describeEras(eras: Era[], lookedAt: number): string {
  return eras.length < lookedAt ? ` (Only in the ${eras[0]} era.)` : "";
}
