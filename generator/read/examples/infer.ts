import { groupBy } from "../../model/collections.js";
import type { JsonObject } from "../../model/json.js";
import { at, objectOf } from "../draft.js";
import { type Entry, literalOf, scalarOf } from "./literal.js";

/** The loosest schema with the types that these values of one field show. Nothing in it is required or closed. */
export function inferSchema(entries: Entry[]): JsonObject {
  const types = new Set(entries.flatMap((entry) => typeOf(entry) ?? []));
  const line = entries[0]?.line ?? 1;
  // `null` alone says only that there is some other type.
  if ([...types].every((type) => type === "null")) return at(line, {});
  if (types.size > 1) return at(line, { type: [...types].sort() });

  const [type = ""] = types;
  const inner = entries.flatMap((entry) => literalOf(entry)?.entries ?? []);
  if (type === "array" && inner.length > 0) return at(line, { type, items: inferSchema(inner) });
  if (type !== "object") return at(line, { type });
  return at(line, objectOf([...byKey(inner)].map(([name, values]) => ({ name, schema: inferSchema(values) }))));
}

/** The entries of objects by their keys, without keys that are comments or placeholders. */
export function byKey(entries: Entry[]): Map<string, Entry[]> {
  const named = entries.filter(({ key }) => key !== undefined && !/^(?:\/\/|<.*>$)/.test(key));
  return groupBy(named, ({ key = "" }) => key);
}

function typeOf(entry: Entry): string | undefined {
  const value = literalOf(entry) ?? scalarOf(entry);
  if (value === null) return "null";
  if (value !== undefined) return literalOf(entry)?.kind ?? (value === "..." ? undefined : typeof value);
  // A placeholder such as <boolean>, or a choice such as "a" | "b".
  const [first, second] = entry.parts;
  if (first === "<") return /^(?:boolean|number|integer|string)$/.exec(String(second))?.[0];
  return second === "|" && !entry.parts.includes("null")
    ? typeOf({ ...entry, parts: entry.parts.slice(0, 1) })
    : undefined;
}
