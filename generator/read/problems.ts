import { ExtgenError } from "../model/error.js";
import type { Finding } from "../model/finding.js";

/** Runs one step of a reading. If its input is at fault, keeps the findings, so that one run reports every fault. */
export function attempt<T>(findings: Finding[], step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof ExtgenError) || error.findings.length === 0) throw error;
    findings.push(...error.findings);
    return undefined;
  }
}

/** Whether `typed` is `word` with one letter added, dropped or changed, or with two neighbours swapped. */
export function isTypoOf(typed: string, word: string): boolean {
  if (typed === word) return false;
  let at = 0;
  while (typed[at] === word[at]) at++;
  const agree = (skipTyped: number, skipWord: number): boolean =>
    typed.slice(at + skipTyped) === word.slice(at + skipWord);
  const swapped = typed[at] === word[at + 1] && typed[at + 1] === word[at];
  return agree(1, 0) || agree(0, 1) || agree(1, 1) || (swapped && agree(2, 2));
}
