import type { Statement } from "../../../model/requirement.js";
import { hasKeyword } from "../../../read/wording/keywords.js";
import { similarity } from "../matching/pair.js";
import { demandsIn, type Group, kinIn } from "./groups.js";

/** The share of their words that two sides have in common, if the requirements of one are those of the other. */
const LEAST_SIMILARITY = { withAsManyMusts: 0.4, ofASplit: 0.75, withoutKeywords: 0.7 };

/** The sentences whose MUSTs neither came nor went, but were put another way. Their meaning is still compared. */
export function restatedIn(groups: Group[]): Set<Statement> {
  return new Set(groups.filter(keepsItsDemands).flatMap(({ before, after }) => [...before, ...after]));
}

function keepsItsDemands({ before, after }: Group): boolean {
  const [old, now] = [demandsIn(before), demandsIn(after)];
  const shared = similarity(kinIn(before), kinIn(after));
  if (old === now) return shared >= LEAST_SIMILARITY.withAsManyMusts;
  // A "must" in small letters comes and goes with the wording.
  if (![...before, ...after].some(({ text }) => hasKeyword(text))) return shared >= LEAST_SIMILARITY.withoutKeywords;
  const isSplit = before.length !== after.length && old > 0 && now > 0;
  return isSplit && shared >= LEAST_SIMILARITY.ofASplit;
}
