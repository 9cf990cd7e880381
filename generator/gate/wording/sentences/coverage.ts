import type { Statement, Term } from "../../../model/requirement.js";
import type { Version } from "../versions/version.js";
import { areAlternatives, hasSense, isContent, isValue, vocabularyOf } from "./terms.js";

/** A sentence that is split, merged or set in another notation ends up within this many of each other. */
export const REACH = 2;
/** A few words change with any rewording. */
const LEAST_SHARE_OF_WORDS = 0.65;

/** Some neighbouring statements that say the same as a sentence, whatever their keywords. */
export interface Echo {
  closest: Statement;
  neighbours: Statement[];
  /** How many of its words they have, up to 1. */
  share: number;
}

export function sayingTheSame(
  terms: Term[],
  version: Version,
  isCandidate = (_: Statement): boolean => true,
): Echo | undefined {
  const content = terms.filter(isContent);
  const words = new Set(content.map(({ key }) => key));
  const shared = (statement: Statement): number => [...words].filter((it) => vocabularyOf(statement).has(it)).length;
  const candidates = version
    .statementsNear(words)
    .filter(isCandidate)
    .map((statement) => ({ statement, score: shared(statement) }));

  for (const { statement: closest } of candidates.sort((a, b) => b.score - a.score).slice(0, REACH + 1)) {
    const neighbours = version.around(closest, REACH).filter((it) => shared(it) > 0);
    const missing = content.filter(
      (term) => !neighbours.some((it) => vocabularyOf(it).has(term.key)) && !isBeside(term, closest, version),
    );
    const isFaithful =
      !missing.some((it) => isValue(it) || closest.terms.some((other) => areAlternatives(it, other))) &&
      !hasSense(missing, "refuses", "negation");
    const share = 1 - missing.length / content.length;
    if (isFaithful && share >= LEAST_SHARE_OF_WORDS) return { closest, neighbours, share };
  }
  return undefined;
}

/** The longest list that a sentence is taken to turn into. */
const LONGEST_LIST = 12;

/** Whether a sentence nearby says of a value what `statement` says of others, as the next item of a list does. */
export function isBeside(value: Term, statement: Statement, version: Version): boolean {
  if (!isValue(value)) return false;
  const wordsOf = ({ terms }: Statement): string[] =>
    terms.filter((it) => isContent(it) && !isValue(it)).map(({ key }) => key);
  const own = new Set(wordsOf(statement));
  return version
    .around(statement, LONGEST_LIST)
    .some(
      (it) =>
        it !== statement &&
        it.level === statement.level &&
        vocabularyOf(it).has(value.key) &&
        wordsOf(it).every((word) => own.has(word)),
    );
}

/** Whether an item that takes its keyword from the sentence before its list stands after that sentence in `other` too. */
export function isUnderSameStem(item: Statement, own: Version, other: Version): boolean {
  const stem = own
    .around(item, LONGEST_LIST * REACH)
    .find(({ text }) => text.endsWith(":") && item.text.startsWith(`${text} `));
  const twin = stem && other.statementsNear(vocabularyOf(stem)).find(({ text }) => text === stem.text);
  if (!stem || !twin) return false;
  const words = item.terms
    .slice(stem.terms.length)
    .filter((it) => isContent(it) && it.sense !== "obliges" && it.sense !== "frees");
  // A table may have become a type, whose members are compared as fields.
  const name = words[0]?.names.at(-1) ?? "";
  const isTyped = (it: Version): boolean => it.definitionsOf(name).some(({ kind }) => kind === "type");
  if (isTyped(other) && !isTyped(own)) return true;
  const rows = other.following(twin, LONGEST_LIST * REACH).filter(({ text }) => text.startsWith("`"));
  const cells = rows.filter(({ subject }) => subject === name);
  return cells.length > 0 && words.every(({ key }) => cells.some((it) => vocabularyOf(it).has(key)));
}
