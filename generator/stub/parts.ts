// The pieces of text that a stub is made of, whether it is being written or brought up to date.

import { commentText, expression, literal } from "../emit/printer.js";
import type { Method, Side } from "../model/declarations.js";
import type { Extension } from "../model/extension.js";
import type { Json } from "../model/json.js";
import { starterValue } from "../solver/starter.js";

/** Marks a file as a stub that may be added to. */
export function marker(id: string, side: Side): string {
  return `// extgen stub: ${id} ${side}`;
}

export const NOTES_HEADING = "// Fallback notes, which `extgen stub` keeps in step with the spec:";
export const NOTE_PREFIX = "// >";

export function noteLines({ fallback }: Extension): string[] {
  const notes = commentText(fallback?.notes.trim() || "The spec has none.");
  return notes.split("\n").map((line) => `${NOTE_PREFIX} ${line}`.trimEnd());
}

/** Where the spec gives no direction, a request is taken to be the client's and a notification to be either's. */
export function handledBy({ methods }: Extension, side: Side): Method[] {
  return methods.filter(({ from, elsewhere }) => !elsewhere && from !== side);
}

export function handlerLines({ name, kind, result }: Method): string[] {
  const body =
    kind === "notification"
      ? ["// TODO: act on the notification."]
      : ["// TODO: answer the request.", returnStatement(starterValue(result))];
  return [`${literal(name)}: async (_params, _context) => {`, ...body.map((line) => `  ${line}`), "},"];
}

function returnStatement(value: Json | undefined): string {
  return value === undefined ? 'throw new Error("Not implemented");' : `return ${expression(value)};`;
}
