import type { Outline } from "../markdown/outline.js";
import { LONGEST_CLUE, subjectOf, wordsOf } from "../prose/scope.js";
import { BUILDS_ON } from "../words/identifier.js";
import { clauseBefore } from "./claim.js";
import { identifiersIn } from "./shape.js";

/** How much of an identifier's name a text has, from 0 to 1. */
export function shareOfName(id: string, text: string): number {
  const known = new Set(wordsOf(text));
  const words = subjectOf(id).split(" ");
  return words.filter((word) => known.has(word)).length / words.length;
}

/** The identifiers that a document says it builds on. */
export function dependenciesIn({ blocks }: Outline): Set<string> {
  const candidates = blocks
    .flatMap(({ sentences }) => sentences)
    .flatMap(({ text }) => identifiersIn(text.slice(0, LONGEST_CLUE)));
  return new Set(candidates.filter(({ before }) => BUILDS_ON.areIn(clauseBefore(before))).map(({ id }) => id));
}
