import { endOf, sourceOf } from "../markdown/outline.js";
import { isAboutNegotiation, isAsideSection } from "../prose/scope.js";
import type { Recogniser } from "../recogniser.js";
import { modeOf, speaksOfAbsence } from "./absence.js";

/** The paragraphs of the negotiation section that speak of a peer without the extension. */
export const fallbackInNegotiation: Recogniser = {
  name: "fallback-in-negotiation",
  yields: ["fallback"],
  recognise({ outline }) {
    const section = outline.sections.find(
      (it) => isAboutNegotiation(it) && !isAsideSection(it) && it.blocks.some(({ text }) => speaksOfAbsence(text)),
    );
    if (!section) return [];
    const blocks = section.blocks.filter(({ text }) => speaksOfAbsence(text));
    const notes = blocks.map(({ line, node }) => sourceOf(outline, line, endOf(node))).join("\n\n");
    const span = { file: outline.file, line: section.line, end: section.end - 1 };
    return [{ kind: "fallback", mode: modeOf(notes), notes, under: "negotiation", span, authority: "list" }];
  },
  examples: [["## Negotiation\n\nA client that lacks it gets plain text.", "fallback mode=core under=negotiation"]],
  counterexamples: ["## Negotiation\n\nBoth sides declare it.", "## Books\n\nA client that lacks it gets plain text."],
};
