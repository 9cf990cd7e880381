import type { Block, Outline } from "../markdown/outline.js";
import { BUILDS_ON, NOT_OWN } from "../words/identifier.js";

/** A place where a document gives something as its extension's identifier. */
export interface Claim {
  id: string;
  line: number;
  /** Strongest first. `label`: a header field. `statement`: a sentence, title or section on it. `mention`: in passing. */
  kind: "label" | "statement" | "mention";
  /** It is one of several under one label. */
  isListed?: boolean;
  /** It is said to be a key of `capabilities.extensions`. */
  isKey?: boolean;
  /** The words name the extension, as in "the Queue extension is identified as", so it may be another's. */
  isByName?: boolean;
}

/** Finds one way in which documents give their identifier. It is a recogniser that runs before there is a page. */
export interface ClaimFinder {
  name: string;
  /** `blocks` are those of the outline that are no asides. */
  find(blocks: Block[], outline: Outline): Claim[];
  /** A whole document, and its claims as `KIND ID`. */
  examples: [markdown: string, ...claims: string[]][];
  counterexamples: string[];
}

/** Words reach this far into the clause before an identifier. */
const CLAUSE = 80;

/** The end of the clause that leads up to an identifier. */
export function clauseBefore(before: string): string {
  return (
    before
      .slice(-CLAUSE)
      .split(/(?<!e\.g)\. |;/)
      .at(-1) ?? ""
  );
}

/** Whether the words before an identifier give it to something else. */
export function isOfAnother(before: string): boolean {
  const clause = clauseBefore(before);
  return NOT_OWN.areIn(clause) || BUILDS_ON.areIn(clause);
}

/** The first of those that name each identifier. */
export function firstOfEach<T extends { id: string }>(all: T[]): T[] {
  return [...new Map(all.toReversed().map((it) => [it.id, it])).values()];
}
