import { isCoreRequest, isPlainMethod } from "../../../core/methods.js";
import type { Carrier, Part } from "../../../model/declarations.js";
import { codeSpans, LONGEST_CLUE, plainWords } from "../../prose/text.js";
import * as words from "../../words/messages.js";
import { CARRIER_BY_TYPE, type Placing } from "./carriers.js";

const ITEMS = [
  ["tool", words.TOOL],
  ["resource", words.RESOURCE],
  ["prompt", words.PROMPT],
] as const;

/** How many words before and after `_meta` are beside it, as in "the request's `_meta`" and "`_meta` field of the result". */
const BESIDE = { before: 4, after: 8 };

/** The carriers that a sentence or a cell names. */
export function carriersIn(whole: string): Placing {
  // "Per response" says how often, and not where.
  const text = whole.slice(0, LONGEST_CLUE).replaceAll("per-response", "");
  const tokens = plainWords(text);
  const follows = (index: number, list: typeof words.TOOL): boolean => list.include(tokens[index - 1] ?? "");
  const isOfToolCall = tokens.some((word, index) => namesMessage(word) && follows(index, words.TOOL));
  const methods = [...codeSpans(text).filter(isPlainMethod), ...(isOfToolCall ? ["tools/call"] : [])];
  const items = ITEMS.flatMap(([item, list]) =>
    tokens.some((word, index) => list.include(word) && !namesMessage(tokens[index + 1] ?? "")) ? item : [],
  );
  const others = [...typesIn(text), ...(words.CONTENT.areIn(text) ? (["content"] as const) : [])];

  // A tool in "the result of `tools/list`" carries the key itself.
  const isListed =
    items.length > 0 && methods.length > 0 && methods.every((it) => isCoreRequest(it) && it !== "tools/call");
  const parts = partsIn(text) ?? (isOfToolCall ? ["params"] : []);
  if (isListed || parts.length === 0) return { on: [...new Set([...items, ...others])] };

  const messages = parts.flatMap((part) =>
    (methods.length > 0 ? methods : ["*"]).map((it): Carrier => `${part}:${it}`),
  );
  const isOnEvery = tokens.some((word, index) => partOf(word) && follows(index, words.EVERY));
  return { on: [...new Set([...messages, ...others])], isVague: (methods.length === 0 && !isOnEvery) || undefined };
}

/** In "a server that denies a request says so in the `_meta` of the result", the nearer word counts. */
function partsIn(text: string): Part[] | undefined {
  const pieces = text.split(/`[^`]*_meta[^`]*`/).map(plainWords);
  const beside = pieces
    .slice(1)
    .flatMap((after, index) => [...(pieces[index] ?? []).slice(-BESIDE.before), ...after.slice(0, BESIDE.after)]);
  const inPaths = codeSpans(text).flatMap((code) => /^(params|result)\._meta/.exec(code)?.[1] ?? []);
  return [inPaths, beside, plainWords(text)]
    .map((tokens) => [...new Set(tokens.flatMap((word) => partOf(word) ?? []))])
    .find((parts) => parts.length > 0);
}

/** The core types that a text names. `Tool` needs its backticks, whereas `CallToolResult` is no word. */
function typesIn(text: string): Carrier[] {
  const compounds = text.match(/\b[A-Z][a-z]+[A-Z]\w+/g) ?? [];
  return [...codeSpans(text), ...compounds].flatMap((name) => CARRIER_BY_TYPE.get(name) ?? []);
}

function namesMessage(word: string): boolean {
  return partOf(word) !== undefined || words.INVOCATION.include(word);
}

function partOf(word: string): Part | undefined {
  if ([words.REQUEST, words.NOTIFICATION, words.PARAMS_MEMBER].some((list) => list.include(word))) return "params";
  return words.REPLY.include(word) ? "result" : undefined;
}
