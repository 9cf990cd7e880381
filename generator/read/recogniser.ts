import type { Fact } from "./facts.js";
import type { Page } from "./page.js";

/** Finds one way in which specs state things. It decides nothing about other sources: the resolver does. */
export interface Recogniser {
  name: string;
  yields: Fact["kind"][];
  recognise(page: Page): Fact[];
  /** Markdown under a header that names `com.example/ledger`, and the facts that it gives, one on a line. */
  examples: [markdown: string, ...facts: string[]][];
  /** Markdown that comes close, and gives no fact. */
  counterexamples: string[];
}
