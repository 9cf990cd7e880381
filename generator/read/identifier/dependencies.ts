import type { Outline } from "../markdown/outline.js";
import { LONGEST_CLUE } from "../prose/text.js";
import { oncePer } from "../remember.js";
import { BUILDS_ON } from "../words/identifier.js";
import { clauseBefore, firstOfEach } from "./claim.js";
import { identifiersIn } from "./shape.js";

/** The identifiers that a document brings in as what it builds on. Further down, a method may "require" its own. */
export const dependenciesIn: (outline: Outline) => ReadonlySet<string> = oncePer(({ blocks }: Outline) => {
  const candidates = blocks
    .flatMap(({ sentences }) => sentences)
    .flatMap(({ text }) => identifiersIn(text.slice(0, LONGEST_CLUE)));
  const needed = firstOfEach(candidates).filter(({ before }) => BUILDS_ON.areIn(clauseBefore(before)));
  return new Set(needed.map(({ id }) => id));
});
