import type { Carrier, Method, Side } from "./declarations.js";
import type { DeclaredBy, Fallback, Stage } from "./extension.js";
import type { Level } from "./finding.js";
import type { Json, JsonObject, Schema } from "./json.js";
import type { Place } from "./place.js";

export const CONFIG_FILE = "extgen.config.json";

export const POLICIES = ["new-identifier", "lifecycle"] as const;
export type Policy = (typeof POLICIES)[number];

/** A schema written out, or `"FILE"` or `"FILE#/json/pointer"` relative to the config. */
export type SchemaSource = Schema | string;

/** What the config supplies or overrides for a document. */
export interface DocumentConfig extends ExtensionConfig {
  id?: string;
  /** The document defines no extension. */
  ignore?: boolean;
  /** For a document that defines several extensions: what applies to one of them alone, by identifier. */
  extensions?: Record<string, ExtensionConfig>;
}

export interface ExtensionConfig {
  stage?: Stage;
  /** Further documents that are part of this spec. */
  pages?: string[];
  declaredBy?: DeclaredBy;
  requires?: string[];
  /** null: that side takes any object. */
  settings?: Partial<Record<Side, SchemaSource | null>>;
  fallback?: Partial<Pick<Fallback, "mode" | "notes">>;
  /** Adds or corrects a method; `false` drops one that was read. */
  methods?: Record<string, MethodConfig | false>;
  /** TypeScript sources, and schema files with `$defs`, that hold the extension's types. */
  messages?: string[];
  types?: Record<string, SchemaSource>;
  /** By key, with a list for a key whose shape depends on its carrier. `false` drops one that was read. */
  meta?: Record<string, MetaConfig | MetaConfig[] | false>;
  /** By name. `false` under a code drops the error that was read with that code. */
  errors?: Record<string, ErrorConfig | false>;
  constants?: Record<string, Json>;
}

export interface MetaConfig {
  on?: Carrier | Carrier[];
  schema?: SchemaSource;
}

export interface ErrorConfig {
  code: number;
  message?: string;
  data?: SchemaSource;
}

export interface MethodConfig {
  kind?: Method["kind"];
  from?: Side;
  params?: SchemaSource;
  result?: SchemaSource;
  when?: string;
  /** It travels between these parties, and never over the MCP connection. */
  elsewhere?: { from?: string; to?: string };
  /** The results that may come in place of the usual one, by `resultType`. `false` drops one that was read. */
  resultTypes?: Record<string, SchemaSource>;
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
  /** Narrows the waiver to one change, by the fingerprint that the report gives. */
  change?: string;
  reason: string;
}

/** How `extgen test` reaches real state in a server. */
export interface TestConfig {
  /** The tool calls that start things off. No other tool is called. */
  calls?: { name: string; arguments?: JsonObject }[];
  /** Values that the server knows, by the name of the field that takes them. */
  values?: Record<string, Json>;
}

/** extgen.config.json as written. Paths are relative to its folder. */
export interface ConfigFile {
  specs?: string[];
  /** Keyed by a document's path, in which `*` stands for any text within one segment. Later entries win. */
  documents?: Record<string, DocumentConfig>;
  package?: PackageConfig;
  policy?: Policy;
  /** Another level for a rule, by its name. */
  rules?: Record<string, Level | "off">;
  waivers?: Waiver[];
  test?: TestConfig;
}

/** The config in force. Without a file, `values` is empty. */
export interface Config {
  /** Where the file is, or would be, in the tree. Its folder is the project's. */
  file: string;
  values: ConfigFile;
  /** The place of a JSON Pointer into the file. */
  locate(pointer: string): Place;
}
