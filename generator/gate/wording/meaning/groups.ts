import { type Change, change, sentencePointer } from "../findings/change.js";
import { placeKey } from "../findings/fold.js";
import { KEEP_BEHAVIOUR } from "../findings/phrases.js";
import { behaviourChanged } from "../rules/behaviour-changed.js";
import type { Group } from "../sentences/groups.js";
import type { Versions } from "../versions/versions.js";
import { newDemand } from "./addition.js";
import { comparisonOf } from "./comparison.js";
import { otherMeaning } from "./meaning.js";

/** Reads as a whole each group in which no single sentence fails. What it finds there replaces the milder changes. */
export function withMeanings(changes: Change[], groups: Group[], versions: Versions): Change[] {
  const failing = new Set(changes.filter(({ level }) => level === "breaking").map(placeKey));
  const found = groups.flatMap((group) => {
    const places = group.after.map(placeKey);
    const meaning = places.some((it) => failing.has(it)) ? undefined : judgeGroup(group, versions);
    return meaning ? { meaning, places } : [];
  });
  const covered = new Set(found.flatMap(({ places }) => places));
  return [...found.map(({ meaning }) => meaning), ...changes.filter((it) => !covered.has(placeKey(it)))];
}

function judgeGroup(group: Group, versions: Versions): Change | undefined {
  const [before, after] = [group.before[0], group.after[0]];
  if (!after) return undefined;
  const judgement = before ? otherMeaning(comparisonOf(group, versions)) : newDemand(after, versions);
  if (!judgement) return undefined;
  const pointer = sentencePointer((before ?? after).text, versions);
  return change(behaviourChanged, after, pointer, { ...judgement, hint: KEEP_BEHAVIOUR });
}
