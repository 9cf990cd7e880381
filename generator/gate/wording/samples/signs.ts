import { prefixOf } from "../../../model/identifier.js";
import { isMandatory, type Statement, type Term } from "../../../model/requirement.js";
import { isOnlyForTheWire, looksIncidental, looksLikeType } from "../../../read/wording/literals.js";
import { isKindOf } from "../../../read/wording/payloads.js";
import { meaningOf } from "../../../read/wording/senses.js";
import { ENUMERATING, STORY_WORDS, TAG_KEYS, TOOL_VERBS } from "../../../read/words/wording-samples.js";
import { pointsOf, type Sign } from "../meaning/signs/sign.js";
import { absentFrom, areAlternatives, givesDefault, hasSense, isValue } from "../sentences/terms.js";
import { areAkin, type Swap } from "./swap.js";

const CONSTANT = /^[A-Z]+(?:_[A-Z]+)+$|^"?(?:true|false)"?$/;
/** A regular expression, a header with a placeholder, or a path with one. */
const PATTERN_OR_FORMAT = /^\^|^[\w-]+: <|^(?:[A-Z]+ )?\/.*\{/;

const spell = (terms: Term[]): string => terms.map(({ text }) => text).join(" ");
const spanOf = ({ text }: Statement, term: Term | undefined): string => text.split("`")[term?.span ?? -1] ?? "";
const isAnchored = ({ names, old }: Swap): boolean =>
  names.some((name) => old.defines(name) || old.fieldsCalled(name).length > 0);

/** No one sign tells a sample in running text from a wire name, so each has points, as those of a rewording have. */
export const SAMPLE_SIGNS: Sign<Swap>[] = [
  {
    name: "it is named like a tool",
    points: 5,
    example: ["A desk has `find_book`.", "A desk has `get_card`."],
    holds: ({ names }) => names.some((name) => TOOL_VERBS.include(/^[a-z]+(?=[_A-Z])/.exec(name)?.[0] ?? "")),
  },
  {
    name: "other values go with it",
    points: 4,
    example: ["A desk has `oak` and `elm`.", "A desk has `ash` and `fir`."],
    holds: ({ others }) => others.length > 0,
  },
  {
    name: "the sentence has a sample",
    points: 2,
    example: ["A desk has `oak` at `example.com`.", "A desk has `ash` at `example.com`."],
    holds: ({ sentence, from, old }) =>
      sentence.terms.some(
        (it) =>
          !from.includes(it) &&
          (it.span === undefined || it.span !== from[0]?.span) &&
          it.names.length > 0 &&
          it.names.every((name) => !old.has(name) && !looksLikeType(name)),
      ),
  },
  {
    name: "the sentence tells a story",
    points: 4,
    example: ["A malicious desk has `oak`.", "A malicious desk has `ash`."],
    holds: ({ sentence }) => STORY_WORDS.areIn(sentence.text),
  },
  {
    name: "it stands in a reason",
    points: 2,
    example: ["Desks round, so 10 s is long.", "Desks round, so 20 s is long."],
    holds: ({ from }) => from.every(({ isExplanatory }) => isExplanatory),
  },
  {
    name: "it stands in brackets",
    points: 1,
    example: ["A desk has a wood (`oak`).", "A desk has a wood (`ash`)."],
    holds: ({ from }) => from.every(({ isBracketed }) => isBracketed),
  },
  {
    name: "it is what a piece of a message shows under a key",
    points: 4,
    example: ['A desk sends `wood: "oak"`.', 'A desk sends `wood: "ash"`.'],
    holds: ({ sentence, from: [first] }) => {
      const [, key] = /([\w$]+)"?: \[?"/.exec(spanOf(sentence, first)) ?? [];
      return key !== undefined && key !== first?.text && !isKindOf(TAG_KEYS, key);
    },
  },
  {
    name: "the new value looks made up",
    points: 5,
    example: ["A desk has `oak`.", "A desk has `acme`."],
    holds: ({ to, old }) =>
      to.some(({ text }) => !text.endsWith("://") && looksIncidental(text, prefixOf(old.extension.id))),
  },
  {
    name: "it has digits or is a file",
    points: 1,
    example: ["A desk has `oak2`.", "A desk has `ash`."],
    holds: ({ from }) => from.some(({ kind, text }) => kind === "literal" && /\d|\.[a-z]{2,4}$/.test(text)),
  },
  {
    name: "a type's name takes its place",
    points: 9,
    example: ["A desk has `aLoan`.", "A desk has `LoanSlip`."],
    holds: ({ to }) => to.every(({ text }) => looksLikeType(text)),
  },
  {
    name: "the sentence has nothing else of the wire",
    points: 1,
    example: ["A desk has `oak`.", "A desk has `ash`."],
    holds: ({ sentence: { terms, names }, old }) =>
      !names.some((name) => old.defines(name)) &&
      !hasSense(terms, "travels", "refuses", "obliges") &&
      terms.some(({ span }) => span === undefined),
  },
  {
    name: "a table, a type or an example has it as a field",
    points: -3,
    example: ["- `oak` (string): Wood.", "- `ash` (string): Wood."],
    holds: isAnchored,
  },
  {
    name: "the sentence describes a field",
    points: -2,
    example: ["- `wood` (string): It is `oak`.", "- `wood` (string): It is `ash`."],
    holds: ({ sentence: { text, subject }, old }) => text.startsWith("`") && subject !== null && old.defines(subject),
  },
  {
    name: "the sentence lists the values",
    points: -4,
    example: ["It is one of `oak`, `elm`.", "It is one of `ash`, `elm`."],
    holds: ({ sentence }) => ENUMERATING.areIn(sentence.text),
  },
  {
    name: "it is what something is said to be",
    points: -3,
    example: ["The wood is `oak` or `elm`.", "The wood is `ash` or `fir`."],
    holds: ({ sentence: { terms }, from: [first] }) => {
      const at = terms.indexOf(first as Term);
      return (
        terms.slice(Math.max(0, at - 3), at).some(({ key }) => key === "is") &&
        [terms[at - 1], terms[at + 1]].some((it) => it?.key === "or")
      );
    },
  },
  {
    name: "it is another encoding, unit or the like",
    points: -9,
    example: ["A desk has `hex`.", "A desk has `base64`."],
    holds: ({ from, to }) => from.some((a) => to.some((b) => areAlternatives(meaningOf(a.text), meaningOf(b.text)))),
  },
  {
    name: "it is a default or a limit",
    points: -4,
    example: ["It defaults to `oak`.", "It defaults to `ash`."],
    holds: ({ sentence }) => givesDefault(sentence) || hasSense(sentence.terms, "bounds"),
  },
  {
    name: "it stands in a requirement",
    points: -2,
    example: ["A desk MUST have `oak`.", "A desk MUST have `ash`."],
    holds: ({ sentence }) => isMandatory(sentence.level),
  },
  {
    name: "it is an error code, a constant or a truth value",
    points: -9,
    example: ["A desk has `-32002`.", "A desk has `-32004`."],
    holds: ({ from }) => from.every(({ kind, text }) => kind === "error-code" || CONSTANT.test(text)),
  },
  {
    name: "it is a header, a path or the like",
    points: -3,
    example: ["A desk has `Loan-Id`.", "A desk has `Slip-Key`."],
    holds: ({ names }) => names.some((name) => isOnlyForTheWire(name) && !name.endsWith("://")),
  },
  {
    name: "it is called a header, a field or the like",
    points: -4,
    example: ["A desk has the `oak` header.", "A desk has the `ash` header."],
    holds: ({ sentence: { terms }, from }) =>
      hasSense(terms.slice(terms.indexOf(from.at(-1) as Term) + 1).slice(0, 1), "travels"),
  },
  {
    name: "it is a pattern or a format",
    points: -4,
    example: ["A desk has `^[a-z]+$`.", "A desk has `^[a-z0-9]+$`."],
    holds: ({ sentence, from: [first] }) =>
      PATTERN_OR_FORMAT.test(spanOf(sentence, first)) || /[<{]\w/.test(first?.text ?? ""),
  },
  {
    name: "the values only changed places",
    points: -6,
    example: ["It goes from `oak` to `elm`.", "It goes from `elm` to `oak`."],
    holds: ({ from, to }) => from.length > 1 && absentFrom(to, from).length === 0,
  },
  {
    name: "the new value is like the old one",
    points: -2,
    example: ["A desk has `oak_top`.", "A desk has `oakTop`."],
    holds: ({ from, to }) => from.every(({ kind }) => kind === "literal") && areAkin(spell(from), spell(to)),
  },
  {
    name: "nothing else changed",
    points: -2,
    example: ["A desk has `oak`.", "A desk has `ash`."],
    holds: ({ isAlone, from }) => isAlone && from.every(isValue),
  },
];

const POINTS_OF_A_SAMPLE = 2;

export function swapsSamples(swap: Swap): boolean {
  return pointsOf(SAMPLE_SIGNS, swap) >= POINTS_OF_A_SAMPLE;
}
