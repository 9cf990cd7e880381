import { isMandatory, type Sense, type Statement, type Term } from "../../../model/requirement.js";
import { EVERY } from "../../../read/words/wording-samples.js";
import { REACH } from "../sentences/coverage.js";
import type { Edit } from "../sentences/edit.js";
import { substanceOf } from "../sentences/rewording.js";
import { givesDefault, hasSense, isContent, vocabularyOf } from "../sentences/terms.js";

/** The words that say when a sentence holds. One can often be put in terms of another. */
export const OF_SCOPE: Sense[] = ["restriction", "negation", "condition"];

/** How many words tell what a condition is about. */
const WORDS_OF_A_CONDITION = 3;

/** An exception came or went, and no negation, condition or limit makes up for that. */
export function hasOtherException(edit: Edit): boolean {
  const { from, to } = substanceOf(edit);
  const isUnmatched = (own: Term[], other: Term[]): boolean =>
    hasSense(own, "restriction") && !hasSense(other, ...OF_SCOPE, "bounds");
  const dropsNegatedClause = from[0]?.sense === "negation" && from.length >= WORDS_OF_A_CONDITION && to.length === 0;
  return isUnmatched(from, to) || (isUnmatched(to, from) && from.length <= 1) || dropsNegatedClause;
}

/** What holds by default is now limited by a word such as "only". */
export function narrowsDefault({ before, after, gone, come }: Edit): boolean {
  const isLimited = hasSense(come, "restriction") && !hasSense(gone, ...OF_SCOPE, "bounds");
  return isLimited && gone.some(isContent) && [before, after].every(givesDefault);
}

/** The amounts that came together with a word such as "most" or "within". */
export function newLimits(edit: Edit): Term[] {
  const { to } = substanceOf(edit);
  return hasSense(to, "bounds") ? to.filter(({ kind }) => kind === "amount") : [];
}

/** A condition came or went, or a limit came. */
export function hasOtherCondition(edit: Edit): boolean {
  const { before, after } = edit;
  const { from, to } = substanceOf(edit);
  return newLimits(edit).length > 0 || losesCondition(before, after, from) || losesCondition(after, before, to);
}

/** "if A or B" became "if B", and no requirement nearby took A over. */
export function losesCase({ before, after, runs, gone, now }: Edit): boolean {
  const start = before.terms.findIndex(({ sense }) => sense === "condition");
  const demands = now.around(after, REACH).filter((it) => it !== after && isMandatory(it.level));
  return runs.some(({ from, to }) => {
    const joint = from.find(({ key }) => key === "or");
    if (start < 0 || !joint || to.length > 0 || before.terms.indexOf(joint) < start) return false;
    const lost = from.filter((it) => isContent(it) && gone.includes(it));
    return lost.length > 1 && !demands.some((it) => lost.some(({ key }) => vocabularyOf(it).has(key)));
  });
}

/** One sentence has a condition, and the other has neither a condition nor what that one spoke of. */
function losesCondition(conditional: Statement, other: Statement, own: Term[]): boolean {
  const at = conditional.terms.findIndex(({ sense, isIllustrative }) => sense === "condition" && !isIllustrative);
  const keywordsIn = ({ terms }: Statement): number => terms.filter(({ kind }) => kind === "keyword").length;
  if (at < 0 || keywordsIn(conditional) !== keywordsIn(other) || hasSense(other.terms, "condition", "restriction"))
    return false;
  const clause = conditional.terms
    .slice(at + 1)
    .filter(isContent)
    .slice(0, WORDS_OF_A_CONDITION);
  return 2 * clause.filter((it) => own.includes(it)).length > clause.length;
}

/** A negation is all that came or went, or "every" changed places with a narrower word. */
export function hasOtherLogic({ before, after, runs, gone, come, isClose }: Edit): boolean {
  const changed = runs.flatMap(({ from, to }) => [...from, ...to]);
  const universals = ({ terms }: Statement): number => terms.filter(({ text }) => EVERY.include(text)).length;
  const narrows = (terms: Term[]): boolean =>
    terms.some(({ text }) => /^(?:one|some)$/i.test(text)) || (terms.length === 1 && changed.length === 1);
  const lost = universals(before) - universals(after);
  const isRequantified = isClose && ((lost > 0 && narrows(come)) || (lost < 0 && narrows(gone)));
  return isRequantified || (changed.length === 1 && hasSense(changed, "negation"));
}
