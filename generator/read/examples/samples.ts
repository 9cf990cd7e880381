import { isMethodShaped } from "../../core/methods.js";
import type { MessageExample } from "../../model/extension.js";
import type { Span } from "../../model/place.js";
import type { Page } from "../page.js";
import { isSpecifying } from "../prose/statements.js";
import { oncePer } from "../remember.js";
import { PLACEHOLDER } from "../words/messages.js";
import { type Fence, outermost } from "./fences.js";
import { type Entry, entryAt, type Literal, literalOf, scalarOf } from "./literal.js";

/** A JSON-RPC message in a fence, or the part of one that the fence shows. */
export interface Sample {
  part: MessageExample["part"];
  /** Of a request or notification. What a reply answers is for `methodOf` to say. */
  name: string | undefined;
  /** Its `params`, `result` or `error`. */
  payload: Entry | undefined;
  literal: Literal;
  fence: Fence;
  span: Span;
}

const MOST_FRAGMENTS = 20;
const REPLY_KEYS = new Set([undefined, "jsonrpc", "id", "result", "error"]);
const ERROR_KEYS = new Set([undefined, "code", "message", "data"]);

export const fencesOf: (page: Page) => Fence[] = oncePer(({ fences }: Page) =>
  fences.filter(({ block }) => isSpecifying(block)),
);

export const samplesOf: (page: Page) => Sample[] = oncePer((page: Page) =>
  fencesOf(page).flatMap((fence) =>
    [...new Set([...outermost(fence), ...fence.literals.filter((it) => entryAt(it, "jsonrpc"))])].flatMap((literal) => {
      const form = formOf(literal);
      return form ? [{ ...form, literal, fence, span: spanOfLiteral(page, fence, literal) }] : [];
    }),
  ),
);

function formOf(literal: Literal): Pick<Sample, "part" | "name" | "payload"> | undefined {
  const name = scalarOf(entryAt(literal, "method"));
  const isRpc = entryAt(literal, "jsonrpc") !== undefined;
  if (typeof name === "string") {
    const isMethod = isMethodShaped(name) || name === "initialize" || (isRpc && /^[a-z][\w.]*\w$/i.test(name));
    return isMethod && !PLACEHOLDER.open(name)
      ? { part: "params", name, payload: entryAt(literal, "params") }
      : undefined;
  }
  const hasOnly = (keys: Set<string | undefined>): boolean => literal.entries.every(({ key }) => keys.has(key));
  const part = (["result", "error"] as const).find((key) => entryAt(literal, key));
  if (part && (isRpc || hasOnly(REPLY_KEYS))) return { part, name: undefined, payload: entryAt(literal, part) };

  // A result or an error without the message around it.
  if (literal.holder?.key !== undefined || !literal.holder) return undefined;
  const bare = { name: undefined, payload: { ...literal.holder, parts: [literal] } };
  if (entryAt(literal, "resultType")) return { part: "result", ...bare };
  const isError = entryAt(literal, "code") && entryAt(literal, "message") && hasOnly(ERROR_KEYS);
  return isError ? { part: "error", ...bare } : undefined;
}

export function spanOfLiteral({ outline: { file } }: Page, { text }: Fence, { line, start, end }: Literal): Span {
  return { file, line, end: line + text.slice(start, end).split("\n").length - 1 };
}

export function spanOfEntry(page: Page, fence: Fence, entry: Entry): Span {
  const value = literalOf(entry);
  const { line } = entry;
  return { file: page.outline.file, line, end: value ? spanOfLiteral(page, fence, value).end : line };
}

/** The words before a message: its comment, and the name of the type or variable that it is. */
export function captionOf({ comment, holder }: Literal): string {
  const words = holder?.parts.slice(-8).filter((part) => typeof part === "string") ?? [];
  return [comment.slice(-200), ...words].join(" ");
}

/** Whether an object is the body of a TypeScript declaration. */
export function isDeclaration({ holder }: Literal): boolean {
  return holder?.parts.slice(-12).some((part) => part === "interface" || part === "type") ?? false;
}

/** Each member of an object in a fence that has this key. */
export function membersNamed(page: Page, key: string): { entry: Entry; fence: Fence }[] {
  return fencesOf(page).flatMap((fence) =>
    fence.literals.flatMap((literal) => {
      // The fence as a whole may hold several fragments with the same key.
      const entries = literal.entries
        .filter((entry) => entry.key === key)
        .slice(0, literal.holder ? 1 : MOST_FRAGMENTS);
      return entries.map((entry) => ({ entry, fence }));
    }),
  );
}
