import { EXTENSION_MAP } from "../../core/capabilities.js";
import { mayBeIdentifier } from "../identifier/shape.js";
import { LONGEST_CLUE } from "../prose/text.js";
import type { Fence } from "./fences.js";
import { type Entry, type Literal, scalarOf, stringOf } from "./literal.js";

/** `NAME = "value"`, perhaps with a type between, in any language. */
const CONSTANT = /\b([A-Za-z]\w{0,80})(?::? [\w&']{1,20})? *:?= ?["'`]([^"'`\s]{1,200})["'`]/;
const NAMES_THE_MAP = new RegExp(`(?:^|[._])${EXTENSION_MAP}(?:$|[._]|capabilities)`, "i");
/** `_meta` has keys of the same form, and `requiredCapabilities` says what is missing. */
const ELSEWHERE = /meta$|^required/i;
/** No more tokens than this stand between the map and a key's value. */
const MOST_TOKENS = 16;

/** A word, a key, or an object or array of a program. */
interface Token {
  part: Literal | string;
  statement: Entry;
}

/** The identifiers that a document's programs give names to. */
export function constantsIn(fences: Fence[]): Map<string, string> {
  const lines = fences.flatMap(({ text }) => (text.includes("=") ? text.split("\n") : []));
  return new Map(lines.map(constantIn).filter(([, value]) => mayBeIdentifier(value)));
}

/** Both are empty if the line gives no string a name. */
export function constantIn(line: string): [name: string, value: string] {
  const declaration = line.slice(0, LONGEST_CLUE).replace(/^\s*(?:(?:export|const|let|var|val) )+/, "");
  const [, name = "", value = ""] = CONSTANT.exec(declaration) ?? [];
  return [name, value];
}

/**
 * A program names the map, then a key, and then an object, whatever its language puts between them. For each such
 * place, this gives the entry that the same would be as JSON.
 */
export function entriesInProgram({ literals }: Fence, constants: Map<string, string>): Entry[] {
  return literals.flatMap((literal) => {
    const tokens = literal.entries.flatMap((statement) => tokensOf(statement));
    const opening = literal.holder
      ? tokensOf(literal.holder, MOST_TOKENS).filter(({ part }) => typeof part === "string")
      : [];
    let start = 0;
    return tokens.flatMap(({ part: value }, index) => {
      if (typeof value === "string" || value.kind !== "object") return [];
      const before = tokens.slice(Math.max(start, index - MOST_TOKENS), index);
      start = index + 1;
      return entryOf(value, [...opening, ...before], before.length, constants) ?? [];
    });
  });
}

/** The entry for an object, if the last `near` of the tokens before it have a key, and those before that key name the map. */
function entryOf(value: Literal, before: Token[], near: number, constants: Map<string, string>): Entry | undefined {
  const at = before.findLastIndex((token) => keyIn(token, constants) !== undefined);
  const key = before[at];
  if (!key || at < before.length - near) return undefined;
  const path = before.slice(0, at).flatMap(stepsIn);
  const map = path.findLastIndex((step) => NAMES_THE_MAP.test(step));
  if (map < 0 || path.some((step) => ELSEWHERE.test(step))) return undefined;
  return asEntry(keyIn(key, constants), value, path.slice(0, map), key.statement);
}

function tokensOf(statement: Entry, most?: number): Token[] {
  const { key, parts } = statement;
  return [...(key === undefined ? [] : [key]), ...parts.slice(0, most)].map((part) => ({ part, statement }));
}

/** `"a/b"`, `["a/b"]`, or a constant in place of either. */
function keyIn({ part }: Token, constants: Map<string, string>): string | undefined {
  const [word = ""] = typeof part === "string" ? [part] : (part.entries[0]?.parts ?? []);
  if (typeof word !== "string") return undefined;
  const key = stringOf(word) ?? constants.get(word.replace(/^\[|\]$|\.\w+$/g, "")) ?? word;
  return key.includes("/") && key.length > 1 ? key : undefined;
}

/** `a.b` is two steps, and `["a.b"]` is one. */
function stepsIn({ part }: Token): string[] {
  if (typeof part === "string") return part.match(/\w+/g) ?? [];
  const key = part.kind === "array" ? scalarOf(part.entries[0]) : undefined;
  return typeof key === "string" ? [key] : [];
}

/** `owner` has the steps that lead to the map. */
function asEntry(key: string | undefined, value: Literal, owner: string[], statement: Entry): Entry {
  // Joined, `server.capabilities` tells the side as `serverCapabilities` does.
  const holder: Entry = { ...statement, key: "extensions", parts: [...owner, owner.join("")] };
  const map: Literal = { ...value, entries: [], holder, comment: statement.comment };
  return { key, optional: false, parts: [value], parent: map, comment: "", line: value.line };
}
