import type { Keyword } from "../../read/wording/keywords.js";
import { type Pair, similarity } from "./pair.js";
import { folded, type Statement } from "./statement.js";
import type { Term } from "./terms.js";

export interface Replacement<T> {
  from: T;
  to: T;
}

/** How a requirement changed. Computed once; the rules read it. */
export interface Edit extends Pair {
  /** Empty unless the sentence is otherwise the same, since a new verb or subject may make up for a new keyword. */
  keywords: Replacement<Keyword>[];
  /** Literals and error codes that stand where others stood. */
  values: Replacement<Value[]>[];
}

export type Value = Exclude<Term, { kind: "keyword" }>;

/** Sentences this alike are one requirement beyond doubt, even though some words changed. */
const SURE_SIMILARITY = 0.7;
const ARTICLES = new Set(["a", "an", "the"]);

export function editOf(pair: Pair): Edit {
  const [before, after] = framesOf(pair);
  if (before.prose !== after.prose) return { ...pair, keywords: [], values: valuesReplacedInRewording(pair) };
  return {
    ...pair,
    keywords: zip(before.keywords, after.keywords).filter(({ from, to }) => from !== to),
    values: zip(before.slots, after.slots).filter(isReplaced),
  };
}

/** A sentence with its keywords and its runs of values taken out. */
interface Frame {
  prose: string;
  keywords: Keyword[];
  slots: Value[][];
}

/** A term is a value if either sentence marks it as one, so backticks may come and go. */
function framesOf({ before, after }: Pair): [Frame, Frame] {
  const values = new Set([...valuesOf(before), ...valuesOf(after)].map(folded));
  return [frameOf(before, values), frameOf(after, values)];
}

function frameOf({ terms }: Statement, values: Set<string>): Frame {
  const prose: string[] = [];
  const keywords: Keyword[] = [];
  const slots: Value[][] = [];
  for (const term of terms) {
    const text = folded(term);
    if (term.kind === "keyword") {
      keywords.push(term.text);
      prose.push("KEYWORD");
    } else if (term.kind === "word" && ARTICLES.has(text)) continue;
    else if (!values.has(text)) prose.push(text);
    else if (prose.at(-1) === "VALUE") slots.at(-1)?.push(term);
    else {
      slots.push([term]);
      prose.push("VALUE");
    }
  }
  return { prose: prose.join(" "), keywords, slots };
}

/** Whether a run of values holds something else, as opposed to being restyled, or a list that grew or shrank. */
function isReplaced({ from, to }: Replacement<Value[]>): boolean {
  if (from.length === to.length) return zip(from, to).some((terms) => !isSame(terms));
  const [shorter, longer] = from.length < to.length ? [from, to] : [to, from];
  return absentFrom(longer, shorter).length > 0 || spanCount(from) === spanCount(to);
}

/** Letter case counts in a literal, but prose may capitalise one. */
function isSame({ from, to }: Replacement<Value>): boolean {
  return from.kind === "word" || to.kind === "word" ? folded(from) === folded(to) : from.text === to.text;
}

function spanCount(values: Value[]): number {
  return new Set(values.map((value) => value.span ?? value)).size;
}

/**
 * Rewording doesn't excuse a new error code, whose name usually changes with it, nor one literal
 * that took the place of another after the same word.
 */
function valuesReplacedInRewording(pair: Pair): Replacement<Value[]>[] {
  const from = absentFrom(pair.after.terms, valuesOf(pair.before));
  const to = absentFrom(pair.before.terms, valuesOf(pair.after));
  const isCode = ({ kind }: Value): boolean => kind === "error-code";
  if (from.some(isCode) && to.some(isCode)) return [{ from: from.filter(isCode), to: to.filter(isCode) }];

  const [old] = from;
  const [current] = to;
  if (!old || !current || from.length > 1 || to.length > 1 || similarity(pair) < SURE_SIMILARITY) return [];
  const inSamePlace = neighbours(pair.before, old) === neighbours(pair.after, current);
  return inSamePlace && old.kind === "literal" && current.kind === "literal" ? [{ from, to }] : [];
}

function neighbours({ terms }: Statement, value: Value): string {
  const index = terms.indexOf(value);
  return [terms[index - 1], terms[index + 1]].map((term) => (term ? folded(term) : "")).join(" ");
}

function valuesOf({ terms }: Statement): Value[] {
  return terms.filter((term): term is Value => term.kind !== "keyword" && term.kind !== "word");
}

/** Those of `values` that `terms` lacks. */
export function absentFrom(terms: Term[], values: Value[]): Value[] {
  const present = new Set(terms.map(folded));
  return values.filter((value) => !present.has(folded(value)));
}

function zip<T>(before: T[], after: T[]): Replacement<T>[] {
  return before.flatMap((from, index) => {
    const to = after[index];
    return to === undefined ? [] : { from, to };
  });
}
