import { isAdvice, type Statement } from "../../../../model/requirement.js";
import { PARTIES } from "../../../../read/words/wording-kin.js";
import { hasSense, isRow } from "../../sentences/terms.js";
import type { Sign } from "./sign.js";

// An author who rewords a sentence rebuilds it. One who touches it in a single place means what is new there.

const BETWEEN_ITEMS = /,| or | and |[()]| — |\. /;
const PLAIN_ITEM = /^(?:[^\s`]+ ){0,3}[^\s`]+$/;
/** The first and the last item of a list run on into the sentence around it. */
const ENDS_OF_A_LIST = 2;

function itemsIn(statements: Statement[]): string[] {
  const text = statements.map((it) => it.text).join(" ");
  return text.split(",").length > 2 ? text.split(BETWEEN_ITEMS).map((item) => item.trim()) : [];
}

function tradesItems(was: string[], is: string[]): boolean {
  const [old, now] = [new Set(was), new Set(is)];
  const [gone, come] = [was.filter((it) => !now.has(it)), is.filter((it) => !old.has(it))];
  const longer = [...gone, ...come].filter((it) => !PLAIN_ITEM.test(it));
  return gone.length > 1 && come.length > 1 && longer.length <= ENDS_OF_A_LIST;
}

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
    points: -4,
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
    name: "several plain items of a list give way to others",
    points: -8,
    example: ["It covers books, old maps, and films.", "It covers games, new prints, and films."],
    holds: ({ before, after, isBinding }) => !isBinding && tradesItems(itemsIn(before), itemsIn(after)),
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
