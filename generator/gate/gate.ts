import { isDeepStrictEqual } from "node:util";
import { toStored } from "../catalogue/store.js";
import { groupBy } from "../model/collections.js";
import type { Config } from "../model/config.js";
import { headOf } from "../model/editions.js";
import type { Extension } from "../model/extension.js";
import { type Finding, isFailure } from "../model/finding.js";
import { nextIdentifier, versionOf } from "../model/identifier.js";
import { compareText } from "../model/json.js";
import { judge, type Terms } from "./policy.js";
import { judgeArrival, judgeDeparture } from "./versions.js";
import { applyWaivers } from "./waivers.js";

export type Status = "unchanged" | "compatible" | "review" | "breaking" | "new" | "removed" | "superseded";

export const SEMVER_STEPS = ["none", "patch", "minor", "major"] as const;
export type SemverStep = (typeof SEMVER_STEPS)[number];

/** What the gate says about one identifier. */
export interface Verdict {
  id: string;
  status: Status;
  /** Given when a break fails. */
  nextId?: string;
  findings: Finding[];
  /** What it means for the generated package's version. */
  semver: SemverStep;
}

export interface GateOptions extends Omit<Terms, "nextId"> {
  /** The current config, for its waivers. */
  config: Config;
}

/** Compares the baseline's extensions with the current ones. They are matched by identifier, never by file. */
export function gate(baseline: Extension[], current: Extension[], options: GateOptions): Verdict[] {
  const before = groupBy(baseline, ({ id }) => id);
  const after = groupBy(current, ({ id }) => id);
  const ids = [...new Set([...before.keys(), ...after.keys()])].sort(compareText);
  const families = groupBy(ids, (id) => versionOf(id).family);

  return ids.map((id): Verdict => {
    const { family, version } = versionOf(id);
    const versions = (families.get(family) ?? []).toSorted((a, b) => versionOf(a).version - versionOf(b).version);
    const newestIn = (side: typeof before, wanted: (other: number) => boolean): Extension | undefined => {
      const editions = side.get(
        versions.findLast((other) => side.has(other) && wanted(versionOf(other).version)) ?? "",
      );
      return editions && headOf(editions);
    };
    const [old, now] = [before.get(id), after.get(id)];
    if (old && now) return compare(old, now, nextIdentifier(id, versions), options);
    if (now) {
      const findings = judgeArrival(
        headOf(now),
        newestIn(before, (other) => other < version),
      );
      return { id, status: "new", findings: applyWaivers(findings, options.config), semver: "minor" };
    }
    const gone = headOf(old ?? []);
    const successor = newestIn(after, (other) => other > version);
    const findings = applyWaivers([judgeDeparture(gone, successor)], options.config);
    return { id, status: successor ? "superseded" : "removed", findings, semver: "major" };
  });
}

function compare(before: Extension[], after: Extension[], nextId: string, options: GateOptions): Verdict {
  const { shipped, others } = judge(before, after, { ...options, nextId });
  const findings = applyWaivers([...shipped, ...others], options.config);
  const semver = semverStep(shipped, headOf(before), headOf(after));
  const { id } = headOf(after);
  const failures = findings.filter((found) => isFailure(found));
  if (failures.length > 0) {
    const needsId = failures.some(({ hint }) => hint?.includes(nextId));
    return { id, status: "breaking", ...(needsId && { nextId }), findings, semver };
  }
  const needsLook = findings.some(({ level }) => level !== "safe");
  const status = needsLook ? "review" : findings.length > 0 || semver !== "none" ? "compatible" : "unchanged";
  return { id, status, findings, semver };
}

/** A break that is waived or excused still changes what the package accepts. */
function semverStep(findings: Finding[], before: Extension, after: Extension): SemverStep {
  if (findings.some(({ level }) => level === "breaking")) return "major";
  if (findings.length > 0) return "minor";
  return before === after || isDeepStrictEqual(toStored(before), toStored(after)) ? "none" : "patch";
}
