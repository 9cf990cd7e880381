import { isMandatory, type Statement, type Term } from "../../../model/requirement.js";
import { cause, contentCauses } from "../findings/causes.js";
import type { Judgement } from "../findings/change.js";
import { DOUBT, sideBySide } from "../findings/phrases.js";
import type { Edit } from "../sentences/edit.js";
import { newNamesIn } from "../sentences/features.js";
import { substanceOf } from "../sentences/rewording.js";
import { hasSense, isContent, isValue } from "../sentences/terms.js";

/** A rewording swaps a word or two for their synonyms. */
const MOST_SYNONYMS = 2;
const MOST_REWORDED = 7;
/** How many words tell what a condition is about. */
const WORDS_OF_A_CONDITION = 3;
/** A word that this many statements use is one of the spec's own terms, and no synonym of another such word. */
const USES_OF_A_TERM = 2;

/** A sentence keeps its names and keywords, and says something else about them. */
export function otherSubstance(edit: Edit): Judgement | undefined {
  const { before, after, come } = edit;
  if (edit.keywords.length > 0 || newNamesIn(come, edit).length > 0) return undefined;
  const { from, to } = substanceOf(edit);
  const isBinding = isMandatory(before.level) && isMandatory(after.level);
  const isRewritten =
    Math.min(wordCount(from), wordCount(to)) > MOST_SYNONYMS && wordCount([...from, ...to]) > MOST_REWORDED;
  const hasOtherReach =
    hasOtherScope(from, to) || losesCondition(before, after, from) || losesCondition(after, before, to);
  const isChanged =
    (isBinding && (isRewritten || hasOtherReach)) || speaksOfAnother(edit, isBinding) || followsAnother(edit);
  if (!isChanged) return undefined;
  const causes = [cause.swap(from[0]?.key ?? "", to[0]?.key ?? ""), ...contentCauses(before, edit)];
  return { message: `It seems to ask for something else: ${sideBySide(edit)} ${DOUBT}`, causes };
}

/** An exception or a limit came or went, and nothing took its place. */
function hasOtherScope(from: Term[], to: Term[]): boolean {
  const isUnmatched = (own: Term[], other: Term[]): boolean =>
    hasSense(own, "restriction") && !hasSense(other, "restriction", "negation", "condition") && other.length <= 1;
  const isBounded = hasSense(to, "bounds") && to.some(({ kind }) => kind === "amount");
  return isUnmatched(from, to) || isUnmatched(to, from) || isBounded;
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

/** One of the spec's own terms stands where another stood, as "settlement" for "authorization". */
function speaksOfAnother({ before, runs, gone, come, old, now }: Edit, isBinding: boolean): boolean {
  const isTerm = ({ kind, key, text, sense, isIllustrative }: Term): boolean =>
    kind === "word" &&
    (sense === undefined || sense === "travels") &&
    !isIllustrative &&
    /^[a-z]{4}/.test(text) &&
    [old, now].every((it) => it.uses(key) >= USES_OF_A_TERM);
  const isAboutWire = isBinding || (before.level === null && before.names.some((name) => old.has(name)));
  const changed = runs.filter(({ from, to }) => from.length + to.length > 0);
  return (
    isAboutWire &&
    changed.length <= 2 &&
    changed.some(
      ({ from, to }) =>
        from.length === to.length &&
        from.length <= 2 &&
        isTerm(from[0] as Term) &&
        isTerm(to[0] as Term) &&
        gone.includes(from[0] as Term) &&
        come.includes(to[0] as Term),
    )
  );
}

/** A value follows another standard, as with "an RFC 9535 JSONPath" for "an RFC 6901 JSON Pointer". */
function followsAnother({ before, runs }: Edit): boolean {
  const citesAndNames = ([number, ...name]: Term[]): boolean =>
    /^\d{3,4}$/.test(number?.text ?? "") && name.length > 0 && !name.some((it) => isValue(it) && it.isMarked);
  return (
    before.subject !== null &&
    runs.some(({ from, to, previous }) => previous?.key === "rfc" && citesAndNames(from) && citesAndNames(to))
  );
}

/** In a script without spaces a term is one character, and a word has about two. */
function wordCount(terms: Term[]): number {
  return terms.reduce((count, { kind, text }) => count + (kind === "word" && text.length === 1 ? 0.5 : 1), 0);
}
