import { posix } from "node:path";
import type { Config, DocumentConfig } from "../model/config.js";
import type { Place } from "../model/extension.js";
import { type Finding, finding } from "../model/finding.js";
import type { Json } from "../model/json.js";
import type { Project } from "../model/project.js";
import { childPointer, valueAt } from "../schema/pointer.js";
import { unknownDocument } from "./rules/unknown-document.js";

/** What the config says about one document. Later entries win, field by field. */
export function documentConfig(config: Config, file: string): DocumentConfig {
  const merged: DocumentConfig = {};
  for (const [, { settings, fallback, methods, ...rest }] of entriesFor(config, file)) {
    Object.assign(merged, rest);
    if (settings) merged.settings = { ...merged.settings, ...settings };
    if (fallback) merged.fallback = { ...merged.fallback, ...fallback };
    if (methods) merged.methods = { ...merged.methods, ...methods };
  }
  return merged;
}

/** The pointer, in the config file, of the value that {@link documentConfig} has at `keys`. */
export function configPointer(config: Config, file: string, ...keys: (string | number)[]): string {
  const inner = childPointer("", ...keys);
  const [pattern = ""] =
    entriesFor(config, file).findLast(([, entry]) => valueAt(entry as Json, inner) !== undefined) ?? [];
  return childPointer("/documents", pattern) + inner;
}

export function configPlace(config: Config, file: string, ...keys: (string | number)[]): Place {
  return config.locate(configPointer(config, file, ...keys));
}

/** The lines to paste into the config so that it says `entry` about a document. */
export function configLines(config: Config, file: string, entry: DocumentConfig): string {
  const key = JSON.stringify(pathFromConfig(config, file));
  return `"documents": { ${key}: ${JSON.stringify(entry, null, 1).replace(/\n */g, " ")} }`;
}

export function pathFromConfig(config: Config, file: string): string {
  return posix.relative(`/${posix.dirname(config.file)}`, `/${file}`);
}

/** A warning for each entry whose path leads to no file. */
export function unknownDocuments({ config, tree }: Project): Finding[] {
  return Object.keys(config.values.documents ?? {})
    .filter((path) => !path.includes("*") && tree.kind(posix.join(posix.dirname(config.file), path)) !== "file")
    .map((path) =>
      finding(unknownDocument, {
        message: `There is no document ${path}.`,
        hint: unknownDocument.remedy,
        ...config.locate(childPointer("/documents", path)),
      }),
    );
}

function entriesFor(config: Config, file: string): [string, DocumentConfig][] {
  const entries = Object.entries(config.values.documents ?? {});
  if (entries.length === 0) return [];
  const path = pathFromConfig(config, file);
  return entries.filter(([pattern]) => matches(posix.normalize(pattern), path));
}

function matches(pattern: string, path: string): boolean {
  if (!pattern.includes("*")) return pattern === path;
  const literals = pattern.split(/\*+/).map((part) => part.replace(/[^\w/]/g, "\\$&"));
  return new RegExp(`^${literals.join("[^/]*")}$`).test(path);
}
