import { isCoreRequest, METHOD_BY_RESULT_KEY } from "../../../core/methods.js";
import type { Carrier, Part } from "../../../model/declarations.js";
import { entryAt, type Literal, literalOf, scalarOf } from "../../examples/literal.js";
import type { MetaFact } from "../../facts.js";
import type { Page } from "../../page.js";
import { codeSpans, LONGEST_CLUE } from "../../prose/scope.js";
import * as words from "../../words/messages.js";
import { perPage, sole } from "../per-page.js";
import { samplesOf } from "../samples.js";
import { plainWords } from "../statements.js";
import { isPlainMethod, methodOf } from "../topic.js";

export type Placing = Pick<MetaFact, "on" | "isVague">;

/** What an object is, by the member of a core message that holds it. */
const BY_HOLDER = new Map<string | undefined, Carrier>([
  ["tools", "tool"],
  ["tool", "tool"],
  ["resources", "resource"],
  ["resourceTemplates", "resource"],
  ["contents", "resource"],
  ["resource", "resource"],
  ["prompts", "prompt"],
  ["content", "content"],
]);

/** What an object is, by a member that no other has. */
const BY_MEMBER = new Map<string | undefined, Carrier>([
  ["inputSchema", "tool"],
  ["uriTemplate", "resource"],
  ["uri", "resource"],
]);

/** The core's types, by name. */
const BY_TYPE = new Map<string, Carrier>([
  ["Tool", "tool"],
  ["Resource", "resource"],
  ["ResourceContents", "resource"],
  ["Prompt", "prompt"],
  ["CallToolRequest", "params:tools/call"],
  ["CallToolResult", "result:tools/call"],
]);

const ITEMS = [
  ["tool", words.TOOL],
  ["resource", words.RESOURCE],
  ["prompt", words.PROMPT],
] as const;

const samplesByPayload = perPage((page) => new Map(samplesOf(page).map((it) => [literalOf(it.payload), it])));

/** What an object in a fence that has a `_meta` is. */
export function carrierOf(page: Page, object: Literal): Placing {
  const sample = samplesByPayload(page).get(object);
  const { holder } = object;
  const part = sample?.part ?? holder?.key;
  if (part === "params" || part === "result") return onMessage(part, sample && methodOf(page, sample));

  const keys = object.entries.map(({ key }) => key);
  const holderKey = holder?.key ?? holder?.parent.holder?.key;
  const typeNames = holder?.parts.slice(-8).filter((it) => typeof it === "string") ?? [];
  const carrier =
    BY_HOLDER.get(holderKey) ??
    sole(typeNames.map((name) => BY_TYPE.get(name))) ??
    (scalarOf(entryAt(object, "type")) === "text" ? "content" : sole(keys.map((key) => BY_MEMBER.get(key))));
  if (carrier) return { on: [carrier] };

  const answered = sole(keys.map((key = "") => METHOD_BY_RESULT_KEY.get(key)));
  if (answered || keys.includes("resultType")) return onMessage("result", answered);
  return { on: literalOf(entryAt(object, "arguments"))?.kind === "object" ? ["params:tools/call"] : [] };
}

function onMessage(part: Part, method: string | undefined): Placing {
  return method === undefined ? { on: [`${part}:*`], isVague: true } : { on: [`${part}:${method}`] };
}

/** The carriers that a sentence or a cell names. */
export function carriersIn(whole: string): Placing {
  // "Per response" says how often, and not where.
  const text = whole.slice(0, LONGEST_CLUE).replaceAll("per-response", "");
  const spans = codeSpans(text);
  const tokens = plainWords(text);
  const isAfter = (index: number, list: typeof words.TOOL): boolean => list.include(tokens[index - 1] ?? "");
  const isMessage = (word = ""): boolean => partOf(word) !== undefined || words.INVOCATION.include(word);

  const items = ITEMS.filter(([, list]) =>
    tokens.some((word, index) => list.include(word) && !isMessage(tokens[index + 1])),
  );
  const typed = (text.match(/\w+/g) ?? []).flatMap((name) =>
    name.length > 8 || spans.includes(name) ? (BY_TYPE.get(name) ?? []) : [],
  );
  const inPaths = spans.flatMap((span) => /^(params|result)\._meta/.exec(span)?.[1] ?? []);
  const parts = partsIn([...wordsBesideMeta(text), ...inPaths]) ?? partsIn(tokens) ?? new Set<Part>();
  const isOfTool = tokens.some((word, index) => isMessage(word) && isAfter(index, words.TOOL));
  if (isOfTool && parts.size === 0) parts.add("params");

  const methods = [
    ...spans.filter((span) => isPlainMethod(span) && !spans.includes(`_meta["${span}"]`)),
    ...(isOfTool ? ["tools/call"] : []),
  ];
  const isOnEvery = tokens.some((word, index) => partOf(word) && isAfter(index, words.EVERY));
  // A tool in "the result of `tools/list`" carries the key itself.
  const isListed =
    items.length > 0 && methods.length > 0 && methods.every((it) => isCoreRequest(it) && it !== "tools/call");
  const messages = [...(isListed ? [] : parts)].flatMap((part) =>
    (methods.length > 0 ? methods : ["*"]).map((method): Carrier => `${part}:${method}`),
  );
  const on = [...(messages.length > 0 ? messages : items.map(([item]) => item)), ...typed];
  if (words.CONTENT.areIn(text)) on.push("content");
  return { on: [...new Set(on)], isVague: (messages.length > 0 && methods.length === 0 && !isOnEvery) || undefined };
}

/** In "a server that denies a request says so in the `_meta` of the result", the nearer word counts. */
function wordsBesideMeta(text: string): string[] {
  const pieces = text.split(/`[^`]*_meta[^`]*`/).map(plainWords);
  return pieces.flatMap((piece, index) => [
    ...(index > 0 ? piece.slice(0, 8) : []),
    ...(index < pieces.length - 1 ? piece.slice(-4) : []),
  ]);
}

function partsIn(tokens: string[]): Set<Part> | undefined {
  const parts = new Set(tokens.flatMap((word) => partOf(word) ?? []));
  return parts.size > 0 ? parts : undefined;
}

function partOf(word: string): Part | undefined {
  if (words.REQUEST.include(word) || words.NOTIFICATION.include(word) || word === "params") return "params";
  return /^res/i.test(word) && words.RESULT.include(word) ? "result" : undefined;
}
