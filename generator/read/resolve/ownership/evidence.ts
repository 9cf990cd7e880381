import type { Evidence, Seen } from "../../facts.js";
import { isWrittenOut, type Ranked } from "../precedence.js";

/** Whether a name is the extension's own. A likely one is taken and a doubtful one is not, and both are listed as unread. */
export type Verdict = "own" | "likely" | "doubtful" | "foreign";

export function isTaken(verdict: Verdict | undefined): boolean {
  return verdict === "own" || verdict === "likely";
}

type Weighed = Seen & { evidence?: Evidence | undefined };

/** Whether any of the facts about a name is evidence of one of these kinds. */
export function has(facts: Weighed[], ...kinds: Evidence[]): boolean {
  return facts.some(({ evidence = "stated" }) => kinds.includes(evidence));
}

/** The author wrote it out, or a source or schema file of the extension declares it. */
export function isBeyondDoubt(fact: Seen): boolean {
  return isWrittenOut(fact) || (fact.account ?? "documents") !== "documents";
}

/** A thing's place is where it is defined, and not where a sentence first uses it. */
export function passingLast<T extends Weighed>(facts: Ranked<T>): Ranked<T> {
  const isPassing = (fact: T): number => Number(!has([fact], "stated", "shown"));
  return facts.toSorted((a, b) => isPassing(a) - isPassing(b)) as Ranked<T>;
}
