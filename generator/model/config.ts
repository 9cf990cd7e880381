import type { Fallback, Method, Place, Side, Stage } from "./extension.js";
import type { Schema } from "./json.js";

export const CONFIG_FILE = "extgen.config.json";

export const POLICIES = ["new-identifier", "lifecycle"] as const;
export type Policy = (typeof POLICIES)[number];

/** A schema written out, or `"FILE"` or `"FILE#/json/pointer"` relative to the config. */
export type SchemaSource = Schema | string;

/** What the config supplies or overrides for a document. */
export interface DocumentConfig {
  id?: string;
  /** The document defines no extension. */
  ignore?: boolean;
  stage?: Stage;
  /** null: that side takes any object. */
  settings?: Partial<Record<Side, SchemaSource | null>>;
  fallback?: Partial<Pick<Fallback, "mode" | "notes">>;
  /** Adds or corrects a method; `false` drops one that was read. */
  methods?: Record<string, MethodConfig | false>;
  /** Schema files whose `$defs` are the extension's message types. */
  messages?: string[];
}

export interface MethodConfig {
  kind?: Method["kind"];
  from?: Side;
  params?: SchemaSource;
  result?: SchemaSource;
}

export interface PackageConfig {
  name?: string;
  out?: string;
  version?: string;
  description?: string;
  license?: string;
  repository?: string;
  /** Identifier → subpath, where the default doesn't suit. */
  subpaths?: Record<string, string>;
  /** `"draft"` or a date: the revision folder to generate from. The default is the newest published one. */
  edition?: string;
}

export interface Waiver {
  id: string;
  rule: string;
  pointer: string;
  /** Narrows the waiver to one schema of the extension. */
  subject?: string;
  reason: string;
}

/** extgen.config.json as written. Paths are relative to its folder. */
export interface ConfigFile {
  specs?: string[];
  /** Keyed by a document's path, in which `*` stands for any text within one segment. Later entries win. */
  documents?: Record<string, DocumentConfig>;
  package?: PackageConfig;
  policy?: Policy;
  waivers?: Waiver[];
}

/** The config in force. Without a file, `values` is empty. */
export interface Config {
  /** Where the file is, or would be, in the tree. Its folder is the project's. */
  file: string;
  values: ConfigFile;
  /** The place of a JSON Pointer into the file. */
  locate(pointer: string): Place;
}
