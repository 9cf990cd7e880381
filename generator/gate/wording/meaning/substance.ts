import { isMandatory, type Statement, type Term } from "../../../model/requirement.js";
import { cause, contentCauses } from "../findings/causes.js";
import type { Judgement } from "../findings/change.js";
import { DOUBT, sideBySide } from "../findings/phrases.js";
import type { Edit } from "../sentences/edit.js";
import { newNamesIn } from "../sentences/features.js";
import { substanceOf } from "../sentences/rewording.js";
import { hasSense, isValue, wordCount } from "../sentences/terms.js";
import { asksForMore, dropsOrder, replacesDefault, replacesPhrase, USES_OF_A_TERM } from "./phrase.js";
import { hasOtherCondition, hasOtherException, hasOtherLogic, losesCase, narrowsDefault, newLimits } from "./scope.js";

/** A rewording swaps a word or two for their synonyms. */
const MOST_SYNONYMS = 2;
const MOST_REWORDED = 7;

/** A sentence keeps its names and keywords, and says something else about them. */
export function otherSubstance(edit: Edit): Judgement | undefined {
  const { before, after, come } = edit;
  if (edit.keywords.length > 0 || newNamesIn(come, edit).length > 0) return undefined;
  const { from, to } = substanceOf(edit);
  const isBinding = isMandatory(before.level) && isMandatory(after.level);
  const isRewritten =
    Math.min(wordCount(from), wordCount(to)) > MOST_SYNONYMS && wordCount([...from, ...to]) > MOST_REWORDED;
  const isOfWire = before.level === null && after.level === null && before.names.some((name) => edit.old.has(name));
  const isChanged =
    (isBinding &&
      (isRewritten || hasOtherCondition(edit) || losesCase(edit) || replacesPhrase(edit) || asksForMore(edit))) ||
    (isOfWire && (comesToRequire(before, to) || newLimits(edit).some(({ key }) => !edit.old.states(key)))) ||
    ((isBinding || isOfWire) && (hasOtherException(edit) || speaksOfAnother(edit) || dropsOrder(edit))) ||
    hasOtherLogic(edit) ||
    replacesDefault(edit) ||
    narrowsDefault(edit) ||
    followsAnother(edit);
  if (!isChanged) return undefined;
  const causes = [cause.swap(from[0]?.key ?? "", to[0]?.key ?? ""), ...contentCauses(before, edit)];
  return { message: `It seems to ask for something else: ${sideBySide(edit)} ${DOUBT}`, causes };
}

function comesToRequire({ terms }: Statement, to: Term[]): boolean {
  return hasSense(to, "obliges") && !hasSense(terms, "obliges");
}

/** One of the spec's own terms stands where another stood, as "settlement" for "authorization". */
function speaksOfAnother({ runs, gone, come, old, now }: Edit): boolean {
  const isTerm = ({ kind, key, text, sense, isIllustrative }: Term): boolean =>
    kind === "word" &&
    (sense === undefined || sense === "travels") &&
    !isIllustrative &&
    /^[a-z]{4}/.test(text) &&
    [old, now].every((it) => it.uses(key) >= USES_OF_A_TERM);
  const changed = runs.filter(({ from, to }) => from.length + to.length > 0);
  return (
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
