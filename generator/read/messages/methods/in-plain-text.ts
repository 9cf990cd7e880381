import type { MethodFact } from "../../facts.js";
import { blocksOf } from "../../markdown/outline.js";
import { LONGEST_CLUE } from "../../prose/scope.js";
import type { Recogniser } from "../../recogniser.js";
import { isDenied, isSpecifying, statementsOf, withoutCode } from "../statements.js";
import { isPlainMethod } from "../topic.js";
import { isKindOfMessage, kindIn } from "./kind.js";
import { routeInLabel } from "./route.js";

/** A name that opens a line, perhaps after the parties that it passes between. */
const LINE = /^(?:[\w ]{0,20}(?:→|←|-+>|<-+)[\w ]{0,20}?:? )?([a-z][\w-]*(?:\/[a-z][\w-]*)+)(?=$|[ (:])/i;
const IN_SENTENCE = /(?<![\w/.:-])([a-z][\w-]*(?:\/[a-z][\w-]*)+) (\w+)/g;

/** Methods that have no backticks: the lines of a plain block, a word of a heading, and "a books/open request". */
export const methodsInPlainText: Recogniser = {
  name: "methods-in-plain-text",
  yields: ["method"],
  recognise(page) {
    const { file } = page.outline;
    const plain = blocksOf(page.outline, "code").filter(
      (block) => /^(?:te?xt|)$/.test(block.node.lang ?? "") && isSpecifying(block),
    );
    const inBlocks = plain.flatMap(({ node, line: start }) =>
      node.value.split("\n").flatMap((text, index): MethodFact[] => {
        const [opening = "", name = ""] = LINE.exec(text.trim().slice(0, LONGEST_CLUE)) ?? [];
        const span = { file, line: start + 1 + index, end: start + 1 + index };
        const route = routeInLabel(opening.replace(name, ""));
        return isPlainMethod(name)
          ? [{ kind: "method", name, evidence: "used", ...route, span, authority: "example" }]
          : [];
      }),
    );
    const inSentences = statementsOf(page).flatMap(({ text, span }) =>
      [...withoutCode(text).matchAll(IN_SENTENCE)].flatMap(
        ({ 1: name = "", 2: noun = "", index, input }): MethodFact[] => {
          if (!isPlainMethod(name) || !isKindOfMessage(noun) || isDenied(input.slice(Math.max(0, index - 80), index)))
            return [];
          return [{ kind: "method", name, evidence: "named", messageKind: kindIn(noun), span, authority: "list" }];
        },
      ),
    );
    const inHeadings = statementsOf(page).flatMap(({ text, span, block }) =>
      (block.node.type === "heading" ? withoutCode(text).split(/[ ():,]+/) : [])
        .filter((word) => /^[a-z]/.test(word) && isPlainMethod(word))
        .map((name): MethodFact => ({ kind: "method", name, evidence: "used", span, authority: "list" })),
    );
    return [...inBlocks, ...inSentences, ...inHeadings];
  },
  examples: [
    [
      "```\nbooks/open(id) -> Book\nServer → Client: books/full\n```",
      "method books/open evidence=used",
      "method books/full evidence=used from=server",
    ],
    ["It sends a books/open request.", "method books/open evidence=named messageKind=request"],
    ["## Opening a book (books/open)", "method books/open evidence=used"],
  ],
  counterexamples: ["```\nbooks/index.md\nGET /books/open\n```", "It is read/write by default."],
};
