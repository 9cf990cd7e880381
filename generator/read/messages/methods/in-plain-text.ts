import type { Code } from "mdast";
import { isPlainMethod } from "../../../core/methods.js";
import { spanAt } from "../../../model/place.js";
import type { MethodFact } from "../../facts.js";
import { type Block, blocksOf, isBlock, linesOf } from "../../markdown/outline.js";
import type { Page } from "../../page.js";
import { isDenied, isSpecifying, type Statement, statementsOf } from "../../prose/statements.js";
import { LONGEST_CLUE, withoutCode } from "../../prose/text.js";
import type { Recogniser } from "../../recogniser.js";
import { isKindOfMessage, kindIn } from "./kind.js";
import { routeInLabel } from "./route.js";

/** A name that opens a line, perhaps after its header's name, the parties that it passes between or the start of an arrow. */
const LINE =
  /^(?:Mcp-Method: |[<>] |[\w ]{0,20}(?:→|←|-+>|<-+)[\w ]{0,20}?:? +|[|│ ]*<?[-─]{2,} ?)?([a-z][\w.-]*(?:\/[a-z][\w.-]*)+)(?=$|[ (:])/i;
const IN_SENTENCE = /(?<![\w/.:-])([a-z][\w-]*(?:\/[a-z][\w-]*)+) (\w+)/g;

/** Methods that have no backticks: the lines of a plain block, a word of a heading, and "a books/open request". */
export const methodsInPlainText: Recogniser = {
  name: "methods-in-plain-text",
  yields: ["method"],
  recognise: (page) => [
    ...inBlocks(page),
    ...statementsOf(page).flatMap(inSentence),
    ...statementsOf(page).flatMap(inHeading),
  ],
  examples: [
    ["```http\nMcp-Method: com.example/ledger/sum\n```", "method com.example/ledger/sum evidence=used"],
    [
      "```\nbooks/open(id) -> Book\nServer → Client: books/full\n```",
      "method books/open evidence=used",
      "method books/full evidence=used from=server",
    ],
    ["```\n| -- books/open {id} --> |\n```", "method books/open evidence=used"],
    ["It sends a books/open request.", "method books/open evidence=used messageKind=request"],
    ["## Opening a book (books/open)", "method books/open evidence=used"],
  ],
  counterexamples: ["```\nbooks/index.md\nGET /books/open\n```", "It is read/write by default."],
};

function inBlocks({ outline }: Page): MethodFact[] {
  const isPlain = (block: Block<Code>): boolean =>
    /^(?:te?xt|http|)$/.test(block.node.lang ?? "") && isSpecifying(block);
  const lines = blocksOf(outline, "code").filter(isPlain).flatMap(linesOf);
  return lines.flatMap(({ text, line }): MethodFact[] => {
    const [opening = "", name = ""] = LINE.exec(text.trim().slice(0, LONGEST_CLUE)) ?? [];
    if (!isPlainMethod(name)) return [];
    const route = routeInLabel(opening.replace(name, ""));
    const span = spanAt({ file: outline.file, line });
    return [{ kind: "method", name, evidence: "used", ...route, span, authority: "example" }];
  });
}

function inSentence({ text, span }: Statement): MethodFact[] {
  const plain = withoutCode(text);
  return [...plain.matchAll(IN_SENTENCE)].flatMap(({ 1: name = "", 2: noun = "", index }): MethodFact[] => {
    const before = plain.slice(Math.max(0, index - 80), index);
    if (!isPlainMethod(name) || !isKindOfMessage(noun) || isDenied(before)) return [];
    return [{ kind: "method", name, evidence: "used", messageKind: kindIn(noun), span, authority: "list" }];
  });
}

function inHeading({ text, span, block }: Statement): MethodFact[] {
  const words = isBlock(block, "heading") ? withoutCode(text).split(/[ ():,]+/) : [];
  const names = words.filter((word) => /^[a-z]/.test(word) && isPlainMethod(word));
  return names.map((name) => ({ kind: "method", name, evidence: "used", span, authority: "list" }));
}
