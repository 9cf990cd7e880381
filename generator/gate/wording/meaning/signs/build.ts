import { isAdvice } from "../../../../model/requirement.js";
import { PARTIES } from "../../../../read/words/wording-kin.js";
import { hasSense, isRow } from "../../sentences/terms.js";
import type { Sign } from "./sign.js";

// An author who rewords a sentence rebuilds it. One who touches it in a single place means what is new there.

/** The signs in how a passage is built, and in what kind of text it is. */
export const BUILD_SIGNS: Sign[] = [
  {
    name: "it opens as before",
    points: 3,
    example: ["Hosts stamp the cover.", "Hosts stamp the spine."],
    holds: ({ runs }) => runs[0]?.previous !== undefined,
  },
  {
    name: "the new words stand in one or two places",
    points: 1,
    example: ["Hosts stamp the cover.", "Hosts stamp the front cover."],
    holds: ({ runs, gained }) => runs.length <= 2 && gained.length > 0,
  },
  {
    name: "they stand just where others stood",
    points: 2,
    example: ["Hosts stamp the cover.", "Hosts stamp the spine."],
    holds: ({ runs, lost, gained }) => runs.length === 1 && lost.length > 0 && gained.length > 0,
  },
  {
    name: "it is split or merged",
    points: -3,
    example: ["Hosts stamp the cover and log the loan.", "Hosts stamp the cover. They log the loan."],
    holds: ({ before, after }) => before.length !== after.length,
  },
  {
    name: "a row became an item, or the reverse",
    points: -4,
    example: ["| Case | Fee |\n|-|-|\n| A late book | A small fee |", "- A late book: the fee is a small sum."],
    holds: ({ before, after }) => before.some(isRow) !== after.some(isRow),
  },
  {
    name: "it is a caption or a label",
    points: -3,
    example: ["The cover of a book:", "The front of a book:"],
    holds: ({ before, isBinding }) => !isBinding && before.every(({ text }) => !/[.。]$/.test(text)),
  },
  {
    name: "only plain words in brackets changed",
    points: -8,
    example: ["Hosts lend things (books, maps).", "Hosts lend things (films, games)."],
    holds: ({ was, lost, gained }) =>
      lost.length > 0 &&
      [...lost, ...gained].every(({ isBracketed, choice }) => isBracketed && !choice) &&
      [...was, ...gained].every(({ isBracketed, kind }) => !isBracketed || kind === "word"),
  },
  {
    name: "it is advice",
    points: -3,
    example: ["Hosts SHOULD stamp the cover.", "Hosts SHOULD stamp the spine."],
    holds: ({ before }) => before.every(isAdvice),
  },
  {
    name: "it names nothing of the wire",
    points: -2,
    example: ["The idea is an old one.", "The idea is a good one."],
    holds: ({ before, was, isOfWireName }) =>
      !isOfWireName &&
      before.every(({ level }) => level === null) &&
      !was.some(({ text, choice }) => choice || PARTIES.include(text)) &&
      !hasSense(was, "permits", "refuses", "defaults", "orders", "obliges", "travels"),
  },
];
