import type { Statement, Term } from "../../../model/requirement.js";
import type { Edit } from "../sentences/edit.js";
import { substanceOf } from "../sentences/rewording.js";
import { hasSense, isContent, isValue } from "../sentences/terms.js";
import { OF_SCOPE } from "./scope.js";

// An author who rewords a sentence rebuilds it. One who touches it in a single place means what is new there.

/** A word that this many statements use is one of the spec's own terms, and no synonym of another such word. */
export const USES_OF_A_TERM = 2;

/** One word for another is mostly a synonym, so it takes more. */
export function replacesPhrase(edit: Edit): boolean {
  const { from, to } = substanceOf(edit);
  return replacesWords(edit) && from.length + to.length > 2;
}

/** In a sentence about a default, even one word is likely to be the default. */
export function replacesDefault(edit: Edit): boolean {
  const isOfDefault = [edit.before, edit.after].every(({ terms }) => terms.some(({ key }) => key === "default"));
  return isOfDefault && replacesWords(edit);
}

/** The requirement stays whole, and "and" or "or" joins more words to it. */
export function asksForMore(edit: Edit): boolean {
  const [run, ...others] = edit.runs;
  if (!run || others.length > 0 || run.from.length > 0 || substanceOf(edit).to.length === 0) return false;
  const [joint, ...added] = run.to;
  const isJoined = joint?.key === "and" || (joint?.key === "or" && !added.some(isValue));
  return isJoined && !added.some(({ kind, sense }) => kind === "keyword" || sense === "frees");
}

/** A word such as "sorted" gave way to a phrase that speaks of no order. */
export function dropsOrder({ before, after, runs }: Edit): boolean {
  const ordersIn = ({ terms }: Statement): number => terms.filter((it) => hasSense([it], "orders")).length;
  const [run, ...others] = runs;
  if (!run || others.length > 0 || ordersIn(after) >= ordersIn(before)) return false;
  return run.to.some(isContent) && !run.to.some((it) => it.choice || it.sense === "orders");
}

function replacesWords(edit: Edit): boolean {
  const { runs, old, now } = edit;
  const { from, to } = substanceOf(edit);
  const areWords = (terms: Term[]): boolean =>
    terms.length > 0 && terms.every(({ text }) => /^[\p{L}-]+$/u.test(text)) && !hasSense(terms, ...OF_SCOPE);
  const isNewTerm = ({ key, text }: Term): boolean =>
    (old.uses(key) === 0 && now.uses(key) >= USES_OF_A_TERM) || /^\p{Lu}\p{Ll}/u.test(text);
  return runs.length === 1 && areWords(from) && areWords(to) && !to.every(isNewTerm);
}
