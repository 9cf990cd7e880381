import type { Outline } from "../markdown/outline.js";
import { LONGEST_CLUE } from "../prose/text.js";
import { BUILDS_ON } from "../words/identifier.js";
import { clauseBefore } from "./claim.js";
import { identifiersIn } from "./shape.js";

/** The identifiers that a document brings in as what it builds on. Further down, a method may "require" its own. */
export function dependenciesIn({ blocks }: Outline): Set<string> {
  const candidates = blocks
    .flatMap(({ sentences }) => sentences)
    .flatMap(({ text }) => identifiersIn(text.slice(0, LONGEST_CLUE)));
  const firsts = [...new Map(candidates.toReversed().map((it) => [it.id, it])).values()];
  return new Set(firsts.filter(({ before }) => BUILDS_ON.areIn(clauseBefore(before))).map(({ id }) => id));
}
