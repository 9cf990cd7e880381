import { isMandatory } from "../../../model/requirement.js";
import type { Judgement } from "../findings/change.js";
import { quoted } from "../findings/phrases.js";
import type { Edit } from "../sentences/edit.js";

/** The duty moved to another of the spec's parties. A party that only has a new name is no other. */
export function otherParty({ before, after, old, now, isClose }: Edit): Judgement | undefined {
  const [from, to] = [before.actor, after.actor];
  if (!isClose || from === null || to === null || from === to || !isMandatory(after.level)) return undefined;
  if (!old.areParties(from, to) || !now.areParties(from, to)) return undefined;
  return { message: `The duty of the ${from} is now that of the ${to}: ${quoted(after)}` };
}
