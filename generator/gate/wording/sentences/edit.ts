import type { Statement, Term } from "../../../model/requirement.js";
import { align, type Replacement, type Run } from "../matching/align.js";
import { type Pair, similarity } from "../matching/pair.js";
import { swapsSamples } from "../samples/signs.js";
import { swapOf } from "../samples/swap.js";
import type { Versions } from "../versions/versions.js";
import { isOtherNotation } from "./notation.js";
import { absentFrom, areAlternatives, areOpposites, hasSense, isSame, vocabularyOf } from "./terms.js";
import { changedValues } from "./values.js";

/** How a statement changed. Computed once; the rules read it. */
export interface Edit extends Pair<Statement>, Versions {
  /** The terms that stand where others stood. Words such as "the" are left out. */
  runs: Run<Term>[];
  /** The terms that only the old sentence has, and those that only the new one has. */
  gone: Term[];
  come: Term[];
  /** It is so like the old sentence that each difference can be taken at its word. */
  isClose: boolean;
  keywords: Replacement<string>[];
  /** Names, amounts and error codes that stand where others stood. Samples are left out. */
  values: Replacement<Term[]>[];
  /** It has other values, and all of them seem to be samples. */
  swapsSamples: boolean;
}

export type Aligned = Omit<Edit, "keywords" | "values" | "swapsSamples">;

/** A sentence is close to another if they have this share of their words in common, or differ in this many. */
const CLOSE_SIMILARITY = 0.7;
const FEW_WORDS = 3;

export function editOf({ before, after }: Pair<Statement>, versions: Versions): Edit {
  const telling = ({ terms }: Statement): Term[] => terms.filter(({ sense }) => sense !== "filler");
  const [from, to] = [telling(before), telling(after)];
  const aligned = align(from, to, (a, b) => (a.kind === "keyword" && b.kind === "keyword") || isSame(a, b));
  const restyled = new Set(
    aligned.runs.flatMap((run) => (isOtherNotation(run, versions) ? [...run.from, ...run.to] : [])),
  );
  const runs = aligned.runs.filter((run) => !restyled.has(run.from[0] as Term));
  const [gone = [], come = []] = [absentFrom(to, from), absentFrom(from, to)].map((terms) =>
    terms.filter((it) => !restyled.has(it)),
  );
  const isClose =
    gone.length + come.length <= FEW_WORDS || similarity(vocabularyOf(before), vocabularyOf(after)) >= CLOSE_SIMILARITY;
  const edit = { before, after, ...versions, runs, gone, come, isClose };
  const replaced = changedValues(edit);
  const values = replaced.filter((it) => !swapsSamples(swapOf(it, edit)));
  const keywords = changedKeywords(edit, aligned.kept);
  return { ...edit, keywords, values, swapsSamples: replaced.length > 0 && values.length === 0 };
}

function changedKeywords({ before, after, gone, come }: Aligned, kept: Replacement<Term>[]): Replacement<string>[] {
  const keywordsOf = ({ terms }: Statement): string[] =>
    terms.flatMap(({ kind, key }) => (kind === "keyword" ? key : []));
  const [old, now] = [keywordsOf(before), keywordsOf(after)];
  if (String(old.toSorted()) === String(now.toSorted()) && gone.length + come.length > 0) return [];
  // Clauses that change places take their keywords with them.
  const withVerbs = ({ terms }: Statement): string =>
    String(terms.flatMap(({ kind, key }, at) => (kind === "keyword" ? `${key} ${terms[at + 1]?.key}` : [])).sort());
  if (withVerbs(before) === withVerbs(after)) return [];
  // A clause that was split off, or joined on, takes its keyword with it.
  const [fewer = [], more = []] = [old, now].sort((a, b) => a.length - b.length);
  if (fewer.length < more.length && fewer.every((it) => more.includes(it))) return [];
  const paired =
    old.length === now.length
      ? old.map((from, index) => ({ from, to: now[index] ?? from }))
      : kept.filter(({ from }) => from.kind === "keyword").map(({ from, to }) => ({ from: from.key, to: to.key }));
  return paired.filter(({ from, to }) => from !== to);
}

/** "MUST accept" says what "MUST NOT reject" does, and "MAY only" what "MUST NOT … unless" does. */
export function makesUpForKeyword({ gone, come }: Edit): boolean {
  const keepsStance = (["permits", "refuses"] as const).some((it) => hasSense(gone, it) && hasSense(come, it));
  const omits = [
    [gone, come],
    [come, gone],
  ].some(([a = [], b = []]) => hasSense(a, "provides") && hasSense(b, "frees"));
  const hasOpposite = gone.some((from) => come.some((to) => areOpposites(from, to) || areAlternatives(from, to)));
  return keepsStance || omits || hasOpposite || hasSense([...gone, ...come], "negation", "restriction");
}
