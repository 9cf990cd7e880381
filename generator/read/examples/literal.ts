import { type Json, type JsonObject, setOwn } from "../../model/json.js";

/** An object or array in a fence. The fence as a whole is an object too, so that fragments have a home. */
export interface Literal {
  kind: "object" | "array";
  entries: Entry[];
  /** The entry that it is, or is part of, the value of. */
  holder: Entry | undefined;
  /** The comments directly before it. */
  comment: string;
  line: number;
  /** Offsets into the fence. */
  start: number;
  end: number;
  /** It has `...` in place of some entries. */
  elided: boolean;
}

export interface Entry {
  /** Undefined in an array, and for whatever stands in an object without a key. */
  key: string | undefined;
  optional: boolean;
  /** One part for a plain value; more for a type, a placeholder or code. */
  parts: (Literal | string)[];
  parent: Literal;
  /** The comments directly before it. */
  comment: string;
  line: number;
}

const TYPE_TOKEN =
  /^(?:\||string|number|integer|boolean|object|unknown|any|[A-Z][a-z]+(?:[A-Z]+[a-z]+)+|Array|Record|Partial)$/;

export function entryAt(literal: Literal | undefined, key: string): Entry | undefined {
  return literal?.entries.find((entry) => entry.key === key);
}

/** The object or array that is an entry's whole value. */
export function literalOf(entry: Entry | undefined): Literal | undefined {
  const [part] = entry?.parts ?? [];
  return entry?.parts.length === 1 && typeof part === "object" ? part : undefined;
}

/** The entries that lead to this one, innermost first. */
export function holdersOf({ parent: { holder } }: Entry): Entry[] {
  return holder ? [holder, ...holdersOf(holder)] : [];
}

/** An entry's value, or undefined if any of it is a placeholder, a type or left out. */
export function jsonOf(entry: Entry | undefined): Json | undefined {
  if (!entry || !literalOf(entry)) return scalarOf(entry);
  const { value, isWhole } = partialJsonOf(entry, /^<.*>$/);
  return isWhole ? value : undefined;
}

/** As much of an entry as is JSON, without the strings and keys that match `placeholder`. */
export function partialJsonOf(entry: Entry, placeholder: RegExp): { value: Json | undefined; isWhole: boolean } {
  const literal = literalOf(entry);
  if (!literal) {
    const scalar = scalarOf(entry);
    const isWhole = scalar !== undefined && !placeholder.test(String(scalar));
    return { value: isWhole ? scalar : undefined, isWhole };
  }
  const items: Json[] = [];
  const object: JsonObject = {};
  let isWhole = !literal.elided;
  for (const member of literal.entries) {
    const inner = partialJsonOf(member, placeholder);
    isWhole &&= inner.isWhole && !member.optional;
    if (inner.value === undefined) continue;
    if (literal.kind === "array") items.push(inner.value);
    else if (member.key === undefined || placeholder.test(member.key)) isWhole = false;
    else setOwn(object, member.key, inner.value);
  }
  return { value: literal.kind === "array" ? items : object, isWhole };
}

export function scalarOf(entry: Entry | undefined): Json | undefined {
  const [token] = entry?.parts ?? [];
  if (entry?.parts.length !== 1 || typeof token !== "string") return undefined;
  if (/^(?:true|false)$/i.test(token)) return token.toLowerCase() === "true";
  if (token === "null" || token === "None") return null;
  return /^-?\d/.test(token) && Number.isFinite(Number(token)) ? Number(token) : stringOf(token);
}

/** Whether an entry is written as a TypeScript type, as in `{ url: string }`, and not as a value. */
export function isTypeLike(entry: Entry): boolean {
  return entry.optional || namesType(entry) || innerEntries(entry).some(isTypeLike);
}

/** Whether an entry is an example, for all that it has a `?` or a type in it somewhere. */
export function isMostlyValues(entry: Entry): boolean {
  const leaves = (from: Entry): Entry[] => [from, ...innerEntries(from).flatMap(leaves)];
  const all = leaves(entry);
  return all.filter((leaf) => scalarOf(leaf) !== undefined).length > 2 * all.filter(namesType).length;
}

function namesType({ parts }: Entry): boolean {
  return parts[0] !== "<" && parts.some((part) => typeof part === "string" && TYPE_TOKEN.test(part));
}

export function innerEntries({ parts }: Entry): Entry[] {
  return parts.flatMap((part) => (typeof part === "string" ? [] : part.entries));
}

export function stringOf(token: string): string | undefined {
  if (!/^(["']).*\1$/.test(token)) return undefined;
  try {
    return JSON.parse(token);
  } catch {
    return token.slice(1, -1);
  }
}
