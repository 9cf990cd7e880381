import { isMandatory, type Statement } from "../../../model/requirement.js";
import { meaningOf } from "../../../read/wording/senses.js";
import type { Judgement } from "../findings/change.js";
import { quoted } from "../findings/phrases.js";
import type { Edit } from "../sentences/edit.js";
import type { Version } from "../versions/version.js";

/** The duty moved to another of the spec's parties. A party that only has a new name is no other. */
export function otherParty({ before, after, old, now, isClose }: Edit): Judgement | undefined {
  const [from, to] = [before.actor, after.actor];
  if (!isClose || from === null || to === null || from === to || !isMandatory(after.level)) return undefined;
  if (isPassive(before) !== isPassive(after)) return undefined;
  if (opensRelativeClause(from, after)) return undefined;
  if (!areParties(from, to, old) || !areParties(from, to, now)) return undefined;
  return { message: `The duty of the ${from} is now that of the ${to}: ${quoted(after)}` };
}

/** In "A client that hears from a server MUST", the duty is still the client's. */
function opensRelativeClause(actor: string, { terms }: Statement): boolean {
  const keyword = terms.findIndex(({ kind }) => kind === "keyword");
  const at = terms.findIndex(({ key }) => key === meaningOf(actor).key);
  return at >= 0 && at < keyword && /^(?:that|which)$/.test(terms[at + 1]?.text ?? "");
}

/** In "A record MUST be sent", the word before the keyword has no duty. */
function isPassive({ terms }: Statement): boolean {
  return terms[terms.findIndex(({ kind }) => kind === "keyword") + 1]?.text === "be";
}

/** Whether two actors are different parties: the duties of each speak of the other. */
function areParties(a: string, b: string, version: Version): boolean {
  const speaksOf = (actor: string, other: string): boolean =>
    version.statementsNear([meaningOf(other).key]).some((it) => it.actor === actor);
  return String([a, b].sort()) === "client,server" || (speaksOf(a, b) && speaksOf(b, a));
}
