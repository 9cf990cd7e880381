import { isMethodShaped, kindByName } from "../../core/methods.js";
import type { Method } from "../../model/declarations.js";
import { type Fence, outermost } from "../examples/fences.js";
import { entryAt, type Literal, scalarOf } from "../examples/literal.js";
import { type Block, isBlock, type Outline, rowsOf } from "../markdown/outline.js";
import { codeSpans, HYPOTHETICAL, isAside, LONGEST_CLUE, leadOf, titlesOf } from "../prose/scope.js";

/** A place that names a method. */
export interface Mention {
  name: string;
  line: number;
  /** `introduces`: says that the extension adds it. `shows`: a message, heading or entry. `uses`: running text. */
  weight: "introduces" | "shows" | "uses";
  /** Running text that says that the method is gone. */
  retires?: boolean;
  kind: Method["kind"] | undefined;
  block: Block;
  /** The words beside it, which may give its direction. */
  words: string;
  /** The message, if it is one. */
  message?: { literal: Literal; fence: Fence };
}

const ABOUT_METHODS = /\b(?:methods?|notifications?|requests?|messages|RPCs?|operations)\b/i;
const INTRODUCES =
  /\b(?:introduc(?:es|ing)|defines|adds|specifies|new)\b[^.]*?\b(?:methods?|notifications?|requests?|RPCs?)\b/i;
const DENIES =
  /\b(?:no|not|never|removed?|replace[sd]|instead of|rather than|unlike|existing|already|reuses?|formerly|previously|renamed|would|could)\b/i;

const IS_GONE =
  /^(?: \w+)? (?:(?:was|were|has been|have been|is|are)(?: now)? (?:removed|dropped|withdrawn|renamed|replaced)\b|(?:is |are )?no longer (?:exists?|sent|supported|defined|part|available))/;

export function findMentions(outline: Outline, fences: Fence[]): Mention[] {
  const inProse = outline.blocks.flatMap((block) =>
    isAside(block) ? [] : [...entryMentions(block), ...sentenceMentions(block)],
  );
  return [...fences.flatMap(messageMentions), ...inProse].sort((a, b) => a.line - b.line);
}

/** JSON-RPC messages, as examples or as types. */
function messageMentions(fence: Fence): Mention[] {
  return outermost(fence).flatMap((literal) => {
    const entry = entryAt(literal, "method");
    const name = scalarOf(entry);
    const isRpc = entryAt(literal, "jsonrpc") !== undefined;
    if (!entry || typeof name !== "string" || !(isMethodShaped(name) || (isRpc && /^[a-z][\w.]*\w$/i.test(name))))
      return [];
    const words = [
      literal.comment,
      ...(literal.holder?.parts.slice(-8) ?? []).filter((part) => typeof part === "string"),
    ].join(" ");
    // Examples often leave out the `id` of a request, but then they leave out `jsonrpc` too.
    const byForm = entryAt(literal, "id") ? "request" : isRpc && !literal.elided ? "notification" : undefined;
    return [
      {
        name,
        line: entry.line,
        weight: "shows",
        kind: kindIn(words) ?? byForm,
        block: fence.block,
        words,
        message: { literal, fence },
      },
    ];
  });
}

/** A heading, a row of a table of methods, or an entry of a list of them. */
function entryMentions(block: Block): Mention[] {
  const mention = (name: string, line: number, words: string): Mention => ({
    name,
    line,
    weight: "shows",
    kind: kindIn(words),
    block,
    words,
  });
  if (isBlock(block, "heading")) {
    const { title } = block.section;
    const bare = /^(?:(?:method|request|notification):? )?([a-z]\S+)(?: request| notification| method)?$/i
      .exec(title)
      ?.slice(1)
      .filter((word) => /^[a-z]/.test(word));
    const names = [...codeSpans(title), ...(bare ?? [])].filter(
      (name) => isMethodShaped(name) && !/^[^/]*\./.test(name),
    );
    return DENIES.test(title) || /^relation|_meta/i.test(title)
      ? []
      : names.map((name) => mention(name, block.line, title));
  }
  if (isBlock(block, "table")) {
    const [header, ...rows] = rowsOf(block.node);
    const column =
      header?.cells.findIndex((title) =>
        /^(?:new |json-rpc )?(?:method|notification|request|message|rpc)s?(?: name)?$/i.test(title),
      ) ?? -1;
    return rows.flatMap(({ cells, line }) => {
      const name = /^`?([^`\s]+)/.exec(cells[column] ?? "")?.[1] ?? "";
      const words = [header?.cells[column], ...cells].join(" ").replace(/^method/i, "");
      return isMethodShaped(name) && !HYPOTHETICAL.test(words) ? [mention(name, line, words)] : [];
    });
  }
  const [, name = "", words = ""] =
    /^(?:Method: )?`([^`]+)`(\s*(?:$|[-—–:,(].*))/s.exec(block.text.slice(0, LONGEST_CLUE)) ?? [];
  if (!isMethodShaped(name) || HYPOTHETICAL.test(words)) return [];
  const lead = (block.within && leadOf(block.within.list).at(-1)) ?? "";
  const topic = lead.endsWith(":") ? lead : (titlesOf(block.section)[0] ?? "");
  if (DENIES.test(topic) || !(ABOUT_METHODS.test(topic) || block.text.startsWith("Method"))) return [];
  return [
    {
      ...mention(name, block.line, `${topic} ${words.slice(0, 60)}`),
      weight: INTRODUCES.test(lead) ? "introduces" : "shows",
    },
  ];
}

function sentenceMentions(block: Block): Mention[] {
  return block.sentences.flatMap(({ text: whole, line }) => {
    const text = whole.slice(0, LONGEST_CLUE);
    if (!text.includes("/") || HYPOTHETICAL.test(text)) return [];
    return [...text.matchAll(/`([^`]+)`/g)].flatMap(({ 0: span, 1: name = "", index }): Mention[] => {
      if (!isMethodShaped(name)) return [];
      const before = text.slice(0, index).replace(/`[^`]*`/g, "`");
      const after = text.slice(index + span.length);
      const [, noun = ""] = /^ (request|method|notification|call)s?\b/.exec(after) ?? [];
      if (IS_GONE.test(after))
        return [{ name, line, weight: "uses", retires: true, kind: undefined, block, words: "" }];
      // A prohibition ("MUST NOT send") is about a method that exists.
      if (DENIES.test(before.replace(/\b(?:MUST|SHOULD) NOT\b/g, "").slice(-80))) return [];
      const subject = /^(?:this|the|it)\b/i.test(before);
      const introduces =
        subject && INTRODUCES.test(`${before} ${noun}`) && (noun !== "" || /(?:[:,(—–]|\band) ?$/.test(before));
      const used =
        noun !== "" ||
        kindByName(name) !== undefined ||
        /\b(?:sends?|calls?|issues?|invokes?|implements?) (?:an? |the )?$/.test(before);
      if (!introduces && !used) return [];
      return [{ name, line, weight: introduces ? "introduces" : "uses", kind: kindIn(noun), block, words: "" }];
    });
  });
}

function kindIn(words: string): Method["kind"] | undefined {
  const [word] = /(?:\b[nN]|N)otifications?\b|(?:\b[rR]|R)equests?\b/.exec(words.replace(/`[^`]*`/g, "")) ?? [];
  if (word === undefined) return undefined;
  return /^n/i.test(word) ? "notification" : "request";
}
