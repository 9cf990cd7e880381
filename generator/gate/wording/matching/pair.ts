export interface Pair<T> {
  before: T;
  after: T;
}

/** How many items one is measured against. The cap keeps a full rewrite linear. */
const MOST_CANDIDATES = 24;

/** Finds items by the words that they hold. */
export class Index<T> {
  readonly #holders = new Map<string, T[]>();

  constructor(items: Iterable<T>, wordsOf: (item: T) => Iterable<string>) {
    for (const item of items) {
      for (const word of wordsOf(item)) {
        if (!this.#holders.get(word)?.push(item)) this.#holders.set(word, [item]);
      }
    }
  }

  holding(word: string): T[] {
    return this.#holders.get(word) ?? [];
  }

  /** A few items that hold the rarest of the words. */
  near(words: Iterable<string>): T[] {
    const rarestFirst = [...words].map((word) => this.holding(word)).sort((a, b) => a.length - b.length);
    const found = new Set<T>();
    for (const holders of rarestFirst)
      for (const item of holders.slice(0, MOST_CANDIDATES - found.size)) found.add(item);
    return [...found];
  }
}

/** Finds which new item each old one became, wherever it now stands. Each step pairs what the earlier ones left. */
export class Pairing<T> {
  readonly pairs: Pair<T>[] = [];
  readonly removed: Set<T>;
  readonly added: Set<T>;

  constructor(before: T[], after: T[]) {
    this.removed = new Set(before);
    this.added = new Set(after);
  }

  accept(pair: Pair<T>): void {
    if (!this.removed.has(pair.before) || !this.added.has(pair.after)) return;
    this.removed.delete(pair.before);
    this.added.delete(pair.after);
    this.pairs.push(pair);
  }

  /** Pairs the items with the same key, in document order. */
  byKey(keyOf: (item: T) => string): this {
    const waiting = new Index([...this.removed].reverse(), (item) => [keyOf(item)]);
    for (const after of this.added) {
      const before = waiting.holding(keyOf(after)).pop();
      if (before) this.accept({ before, after });
    }
    return this;
  }

  /** Pairs the items that have at least this share of their words in common, the most similar first. */
  bySimilarity(wordsOf: (item: T) => Set<string>, least: number): this {
    const index = new Index(this.removed, wordsOf);
    const scored = [...this.added].flatMap((after) =>
      index
        .near(wordsOf(after))
        .map((before) => ({ before, after, score: similarity(wordsOf(before), wordsOf(after)) })),
    );
    const best = scored.filter(({ score }) => score >= least).sort((a, b) => b.score - a.score);
    for (const { before, after } of best) this.accept({ before, after });
    return this;
  }
}

/** The Dice coefficient: 1 if the two have the same words, 0 if they share none. */
export function similarity(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const word of b) if (a.has(word)) shared++;
  return (2 * shared) / (a.size + b.size || 1);
}
