import { candidate } from "../../facts.js";
import { isDenied, statementsOf } from "../../prose/statements.js";
import type { Recogniser } from "../../recogniser.js";

/** What a candidate is about that any `_meta` key at all answers. No key has a space. */
export const ANY_KEY = "any key";
const REASON = "This speaks of `_meta`, but no key of the extension's was read.";

/** A spec may say that something travels in `_meta`, and never write its key beside that. */
export const unnamedKeys: Recogniser = {
  name: "unnamed-keys",
  yields: ["candidate"],
  recognise(page) {
    const said = statementsOf(page).find(
      ({ text, mentions }) =>
        !/capabilit/i.test(text) && mentions.some(({ code, before }) => code === "_meta" && !isDenied(before)),
    );
    return said ? [candidate(said.span, REASON, ANY_KEY)] : [];
  },
  examples: [["The sum goes in the result's `_meta`.", `candidate ${REASON} about=${ANY_KEY}`]],
  counterexamples: ["A client's capabilities stand in `_meta`.", "It has no `_meta` keys."],
};
