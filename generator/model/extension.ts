import type { Json, JsonObject, Schema } from "./json.js";

export const SIDES = ["client", "server"] as const;
export type Side = (typeof SIDES)[number];

export const STAGES = ["experimental", "beta", "stable", "archived"] as const;
export type Stage = (typeof STAGES)[number];

/** A line of a file. `file` is a path in the {@link Tree}; lines count from 1. */
export interface Place {
  file: string;
  line: number;
}

/** The kinds of source that a schema is read from, strongest first. */
export type SourceKind = "config" | "declared" | "schema-file" | "typescript" | "table" | "list" | "example";

/** A schema and where it was read. */
export interface Shape extends Place {
  /** In normal form: self-contained 2020-12 whose only references are `#` and `#/$defs/NAME`. */
  schema: Schema;
  source: SourceKind;
  /** The place of a JSON Pointer into `schema`, or of its nearest ancestor that has one. */
  locate(pointer: string): Place;
}

export interface Fallback {
  mode: "core" | "reject";
  /** Markdown, as written. */
  notes: string;
  line: number;
}

export interface Method {
  name: string;
  kind: "request" | "notification";
  /** The side that sends it; null where the document doesn't say. */
  from: Side | null;
  params: Shape | null;
  result: Shape | null;
  line: number;
}

/** A sentence with a BCP 14 keyword. */
export interface Requirement {
  /** On one line, without emphasis or link targets; code spans keep their backticks. */
  text: string;
  line: number;
}

/** The settings that one of the document's own capability examples gives this extension. */
export interface Example {
  side: Side | null;
  settings: Json;
  line: number;
}

/** One extension as one document defines it. `line` is where the identifier was read. */
export interface Extension extends Place {
  id: string;
  title: string | null;
  stage: Stage | null;
  /** `"draft"` or the date of the revision folder that holds the document; null outside such a folder. */
  edition: string | null;
  /** A side with null takes any object. A block that covers both sides is the same object in both. */
  settings: Record<Side, Shape | null>;
  /** Other descriptions of the settings, which lost on precedence or stand in a schema file that isn't linked. */
  rivals: { side: Side; shape: Shape }[];
  fallback: Fallback | null;
  methods: Method[];
  /** Named message types: one shape per source, each `{ $defs: { NAME: schema } }`. */
  messages: Shape[];
  requirements: Requirement[];
  examples: Example[];
  /** Decoration for the catalogue. Never reaches capabilities, guards or the gate. */
  icons: JsonObject[];
  /** Every other file that the reading depends on: `$ref` targets and schema files. */
  links: string[];
}

/** A document that defines no extension. */
export interface Skipped {
  file: string;
  reason: string;
}
