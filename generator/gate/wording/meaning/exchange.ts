import type { Statement, Term } from "../../../model/requirement.js";
import type { Judgement } from "../findings/change.js";
import { DOUBT, sideBySide } from "../findings/phrases.js";
import type { Edit } from "../sentences/edit.js";
import { hasSense, isContent } from "../sentences/terms.js";

/** The same words, but two phrases changed places around one that ranks them, such as "default" or "before". */
export function exchange(edit: Edit): Judgement | undefined {
  const { before, after, gone, come } = edit;
  if (gone.length + come.length > 0) return undefined;
  const [was, is] = [neighboursOfRanking(before), neighboursOfRanking(after)];
  if (!was || !is || was.previous === is.previous || was.next === is.next) return undefined;
  return { message: `Two things changed places: ${sideBySide(edit)} ${DOUBT}` };
}

function neighboursOfRanking({ terms }: Statement): { previous: string; next: string } | undefined {
  const ranks = (term: Term): boolean => hasSense([term], "defaults", "orders") || term.choice?.among === "time";
  const words = terms.filter(isContent);
  const at = words.findIndex(ranks);
  const [previous, next] = [words[at - 1], words[at + 1]];
  return previous && next && { previous: previous.key, next: next.key };
}
