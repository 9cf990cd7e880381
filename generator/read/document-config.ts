import { posix } from "node:path";
import type { Config, DocumentConfig } from "../model/config.js";
import { type Finding, finding } from "../model/finding.js";
import { getOwn, type Json } from "../model/json.js";
import type { Place } from "../model/place.js";
import type { Project } from "../model/project.js";
import { childPointer, valueAt } from "../schema/pointer.js";
import { unknownDocument } from "./rules/unknown-document.js";

/** The keys whose members are merged one by one. */
const MERGED = ["settings", "fallback", "methods", "types", "meta", "errors", "constants", "extensions"] as const;

/** What the config says about one document, or with `id` about one extension of it. Later entries win, field by field. */
export function documentConfig(config: Config, file: string, id?: string): DocumentConfig {
  let merged: DocumentConfig = {};
  for (const [, entry] of entriesFor(config, file, id)) {
    const members = MERGED.filter((key) => entry[key]).map((key) => [key, { ...merged[key], ...entry[key] }]);
    merged = { ...merged, ...entry, ...Object.fromEntries(members) };
  }
  return merged;
}

/** The pointer, in the config file, of the value that {@link documentConfig} has at `keys`. */
export function configPointer(config: Config, file: string, id: string | undefined, keys: (string | number)[]): string {
  const inner = childPointer("", ...keys);
  const [pointer = ""] =
    entriesFor(config, file, id).findLast(([, entry]) => valueAt(entry as Json, inner) !== undefined) ?? [];
  return pointer + inner;
}

export function configPlace(config: Config, file: string, ...keys: (string | number)[]): Place {
  return config.locate(configPointer(config, file, undefined, keys));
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

/** The entries that apply, each with its pointer. */
function entriesFor(config: Config, file: string, id: string | undefined): [string, DocumentConfig][] {
  const entries = Object.entries(config.values.documents ?? {});
  if (entries.length === 0) return [];
  const path = pathFromConfig(config, file);
  return entries
    .filter(([pattern]) => matches(posix.normalize(pattern), path))
    .flatMap(([pattern, entry]): [string, DocumentConfig][] => {
      const pointer = childPointer("/documents", pattern);
      const own = id === undefined ? undefined : getOwn(entry.extensions ?? {}, id);
      if (id === undefined || !own) return [[pointer, entry]];
      return [
        [pointer, entry],
        [childPointer(pointer, "extensions", id), own],
      ];
    });
}

function matches(pattern: string, path: string): boolean {
  if (!pattern.includes("*")) return pattern === path;
  const literals = pattern.split(/\*+/).map((part) => part.replace(/[^\w/]/g, "\\$&"));
  return new RegExp(`^${literals.join("[^/]*")}$`).test(path);
}
