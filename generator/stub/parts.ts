// The pieces of text that a stub is made of, whether it is being written or brought up to date.

import { plainSample, type Sampler } from "../emit/examples/sample.js";
import { commentText } from "../emit/printer.js";
import type { Side } from "../model/declarations.js";
import type { Extension } from "../model/extension.js";
import { objectSchema } from "../schema/objects.js";
import { valueFor } from "../solver/starter.js";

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

/** The obvious value where that is valid, and else one that the solver finds. */
export const starter: Sampler = (schema, kind) =>
  plainSample(schema, kind) ?? valueFor(kind ? objectSchema(schema) : schema);
