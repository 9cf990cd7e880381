import { folded, type Statement } from "./statement.js";

export interface Pair {
  before: Statement;
  after: Statement;
}

export interface Pairing {
  pairs: Pair[];
  removed: Statement[];
  added: Statement[];
}

/** From the closest likeness to the loosest: the same text, wording, all but keywords, all but literals. */
const LIKENESSES: ((statement: Statement) => string)[] = [
  ({ text }) => text,
  ({ wording }) => wording,
  ({ terms }) => terms.map((term) => (term.kind === "keyword" ? "?" : folded(term))).join(" "),
  ({ terms }) => terms.flatMap((term) => (term.kind === "word" ? folded(term) : [])).join(" "),
];

/** Two sentences with a smaller share of terms in common are different requirements. */
const LEAST_SIMILARITY = 0.5;
/** How many old sentences a new one is measured against. The cap keeps a full rewrite linear. */
const MOST_CANDIDATES = 24;

/** Finds which new sentence each old one became, wherever in the document it now stands. */
export function pairStatements(before: Statement[], after: Statement[]): Pairing {
  const removed = new Set(before);
  const added = new Set(after);
  const pairs: Pair[] = [];
  const accept = (candidates: Pair[]): void => {
    for (const pair of candidates) {
      if (!removed.has(pair.before) || !added.has(pair.after)) continue;
      removed.delete(pair.before);
      added.delete(pair.after);
      pairs.push(pair);
    }
  };
  for (const likeness of LIKENESSES) accept(alike(removed, added, likeness));
  accept(similar(removed, added));
  return { pairs, removed: [...removed], added: [...added] };
}

/** Sentences with the same key are paired in document order. */
function alike(before: Set<Statement>, after: Set<Statement>, keyOf: (statement: Statement) => string): Pair[] {
  const waiting = indexBy([...before].reverse(), (statement) => [keyOf(statement)]);
  return [...after].flatMap((statement) => {
    const match = waiting.get(keyOf(statement))?.pop();
    return match ? { before: match, after: statement } : [];
  });
}

/** Candidate pairs, most similar first. Candidates are the old sentences that share the new one's rarest terms. */
function similar(before: Set<Statement>, after: Set<Statement>): Pair[] {
  const holders = indexBy(before, vocabulary);
  const scored = [...after].flatMap((statement) => {
    const rarestFirst = [...vocabulary(statement)]
      .map((term) => holders.get(term) ?? [])
      .sort((a, b) => a.length - b.length);
    const candidates = new Set<Statement>();
    for (const holder of rarestFirst) {
      for (const candidate of holder.slice(0, MOST_CANDIDATES - candidates.size)) candidates.add(candidate);
    }
    return [...candidates].map((candidate) => {
      const pair = { before: candidate, after: statement };
      return { pair, score: similarity(pair) };
    });
  });
  return scored
    .filter(({ score }) => score >= LEAST_SIMILARITY)
    .sort((a, b) => b.score - a.score)
    .map(({ pair }) => pair);
}

/** The Dice coefficient of the two sentences' terms: 1 if they use the same ones, 0 if they share none. */
export function similarity({ before, after }: Pair): number {
  const old = vocabulary(before);
  const current = vocabulary(after);
  let shared = 0;
  for (const term of current) if (old.has(term)) shared++;
  return (2 * shared) / (old.size + current.size);
}

const vocabularies = new WeakMap<Statement, Set<string>>();

function vocabulary(statement: Statement): Set<string> {
  const terms = vocabularies.get(statement) ?? new Set(statement.terms.map(folded));
  vocabularies.set(statement, terms);
  return terms;
}

function indexBy<T>(items: Iterable<T>, keysOf: (item: T) => Iterable<string>): Map<string, T[]> {
  const index = new Map<string, T[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const bucket = index.get(key);
      if (bucket) bucket.push(item);
      else index.set(key, [item]);
    }
  }
  return index;
}
