import type { Outline } from "../markdown/outline.js";
import { LONGEST_CLUE } from "../prose/text.js";
import { BUILDS_ON } from "../words/identifier.js";
import { clauseBefore } from "./claim.js";
import { identifiersIn } from "./shape.js";

/** The identifiers that a document says it builds on. */
export function dependenciesIn({ blocks }: Outline): Set<string> {
  const candidates = blocks
    .flatMap(({ sentences }) => sentences)
    .flatMap(({ text }) => identifiersIn(text.slice(0, LONGEST_CLUE)));
  return new Set(candidates.filter(({ before }) => BUILDS_ON.areIn(clauseBefore(before))).map(({ id }) => id));
}
