import { groupBy } from "../model/collections.js";
import { headOf } from "../model/editions.js";
import type { Extension } from "../model/extension.js";
import { nextIdentifier, versionOf } from "../model/identifier.js";
import { compareText } from "../model/json.js";
import { judgeEditions } from "./policy/editions.js";
import { judgeDeletions } from "./policy/lifecycle.js";
import type { Judged, Terms } from "./policy/terms.js";
import { type SemverStep, semverStep } from "./semver.js";
import { judgeArrival, judgeDeparture } from "./versions.js";

/** What happened to one identifier, before any waiver. */
export interface Outcome {
  id: string;
  fate: "kept" | "new" | "removed" | "superseded";
  /** The identifier that a break would need. */
  nextId: string;
  findings: Judged[];
  semver: SemverStep;
}

/** Compares the baseline's extensions with the current ones. They are matched by identifier, never by file. */
export function judgeIdentifiers(baseline: Extension[], current: Extension[], terms: Omit<Terms, "nextId">): Outcome[] {
  const before = groupBy(baseline, ({ id }) => id);
  const after = groupBy(current, ({ id }) => id);
  const ids = [...new Set([...before.keys(), ...after.keys()])].sort(compareText);
  const families = groupBy(ids, (id) => versionOf(id).family);

  return ids.map((id): Outcome => {
    const { family, version } = versionOf(id);
    const versions = (families.get(family) ?? []).toSorted((a, b) => versionOf(a).version - versionOf(b).version);
    const nextId = nextIdentifier(id, versions);
    const newestIn = (side: typeof before, isWanted: (other: number) => boolean): Extension | undefined => {
      const newest = versions.findLast((other) => side.has(other) && isWanted(versionOf(other).version));
      const editions = side.get(newest ?? "");
      return editions && headOf(editions);
    };
    const [old = [], now = []] = [before.get(id), after.get(id)];
    if (old.length === 0) {
      const predecessor = newestIn(before, (other) => other < version);
      return { id, nextId, fate: "new", findings: judgeArrival(headOf(now), predecessor), semver: "minor" };
    }
    if (now.length === 0) {
      const successor = newestIn(after, (other) => other > version);
      const departure = judgeDeparture(headOf(old), successor);
      const isOtherwiseAllowed = terms.policy === "lifecycle" && departure.level !== "breaking";
      const findings = [departure, ...(isOtherwiseAllowed ? judgeDeletions(old, [], departure) : [])];
      return { id, nextId, fate: successor ? "superseded" : "removed", findings, semver: "major" };
    }
    const { shipped, findings } = judgeEditions(old, now, { ...terms, nextId });
    return { id, nextId, fate: "kept", findings, semver: semverStep(shipped) };
  });
}
