import type { Schema } from "./json.js";
import type { Place } from "./place.js";

/** The kinds of source that a declaration is read from, strongest first. */
export const SOURCE_KINDS = [
  "config",
  "declared",
  "schema-file",
  "source-file",
  "unlinked-schema",
  "typescript",
  "table",
  "list",
  "example",
] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];

/** A schema that knows where its parts were written. */
export interface LocatedSchema extends Place {
  schema: Schema;
  /** The place of a JSON Pointer into `schema`, or of its nearest ancestor that has one. */
  locate(pointer: string): Place;
}

/**
 * The schema of one thing on the wire, in normal form: self-contained 2020-12 whose only references are `#` and
 * `#/$defs/NAME`. Where NAME is one of the extension's types, the definition is that type's own schema object, not a copy.
 */
export interface Shape extends LocatedSchema {
  /** For showing to people. No decision rests on it: those are made once, when the facts are resolved. */
  source: SourceKind;
  /** Written as JSON Schema, so what it leaves unsaid is unconstrained. Elsewhere, that is only unknown. */
  isExact: boolean;
  /** Set if the shape is just the type of this name. `schema` then has that type's keywords at its root. */
  named?: string;
}

export function isExactSource(source: SourceKind): boolean {
  return source === "config" || source === "declared" || source === "schema-file" || source === "unlinked-schema";
}

/** Pieced together from tables, lists or examples, which may leave fields out. */
export function isSketch({ source }: Pick<Shape, "source">): boolean {
  return source === "table" || source === "list" || source === "example";
}
