import type { Statement, Term } from "../../../model/requirement.js";
import type { Judgement } from "../findings/change.js";
import { DOUBT, sideBySide } from "../findings/phrases.js";
import type { Edit } from "../sentences/edit.js";
import { hasSense, isContent } from "../sentences/terms.js";

/** The same words, but two phrases changed places so that each has the other's part. */
export function exchange(edit: Edit): Judgement | undefined {
  const { before, after, gone, come } = edit;
  if (gone.length + come.length > 0 || edit.runs.some(({ from }) => hasSense(from, "restriction"))) return undefined;
  const [was, is] = [neighboursOfRanking(before), neighboursOfRanking(after)];
  const isReranked =
    before.terms.length === after.terms.length && was && is && was.previous !== is.previous && was.next !== is.next;
  if (!isReranked && !swapsTwoWords(edit)) return undefined;
  return { message: `Two things changed places: ${sideBySide(edit)} ${DOUBT}` };
}

/** Two words changed places, and they are not items of one list. */
function swapsTwoWords({ before, after }: Edit): boolean {
  const moved = before.terms.flatMap(({ key }, index) => (key === after.terms[index]?.key ? [] : index));
  const stretch = before.terms.slice(moved[0], (moved[1] ?? 0) + 1);
  const isList = hasSense(stretch, "conjunction") || !hasSense(stretch, "filler");
  const [first = 0, second = 0] = moved;
  const isSwap = moved.length === 2 && before.terms[first]?.key === after.terms[second]?.key;
  return isSwap && !isList && [stretch[0], stretch.at(-1)].every((it) => it && isContent(it));
}

/** The words on either side of one that ranks things, such as "default" or "before". */
function neighboursOfRanking({ terms }: Statement): { previous: string; next: string } | undefined {
  const ranks = (term: Term): boolean => hasSense([term], "defaults", "orders") || term.choice?.among === "time";
  const words = terms.filter(isContent);
  const at = words.findIndex(ranks);
  const [previous, next] = [words[at - 1], words[at + 1]];
  return previous && next && { previous: previous.key, next: next.key };
}
