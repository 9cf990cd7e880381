import { groupBy } from "../model/collections.js";
import type { Comparison } from "../model/comparison.js";
import type { Policy } from "../model/config.js";
import { counterpartOf } from "../model/editions.js";
import { type Finding, isFailure } from "../model/finding.js";
import { atConfiguredLevels } from "../model/levels.js";
import { changelogLines } from "./changelog.js";
import { loweredLevels, skippedDocuments, unreadableAtBaseline } from "./gaps.js";
import { judgeIdentifiers, type Outcome } from "./identifiers.js";
import type { Judged, Terms } from "./policy/terms.js";
import { highestStep, type SemverStep } from "./semver.js";
import { movedSubpaths } from "./subpaths.js";
import { Waivers } from "./waivers.js";
import { countQuietLines } from "./wording/quiet-lines.js";

export type Status = "unchanged" | "compatible" | "review" | "breaking" | "new" | "removed" | "superseded";

/** What the gate says about one identifier. */
export interface Verdict {
  id: string;
  status: Status;
  /** Given when a break fails, and the policy allows it under a new identifier. */
  nextId?: string;
}

/** What the gate says about a change. */
export interface Ruling {
  verdicts: Verdict[];
  findings: Finding[];
  /** What it means for the generated package's version. */
  semver: SemverStep;
  /** How many changed lines of the specs held no wire fact. */
  quietLines: number;
}

export interface GateOptions {
  policy: Policy;
  /** Only some of the project's specs were named, so nothing can be said about the others' waivers. */
  isPartial: boolean;
}

/** Judges a change: each identifier by the policy, and then all findings by the config's levels and waivers. */
export function gate(comparison: Comparison, { policy, isPartial }: GateOptions): Ruling {
  const { before, after } = comparison;
  const { config } = after;
  const waivers = new Waivers(config, before.config);
  const moved = movedSubpaths(comparison);
  const [unreadable, subpaths] = [unreadableAtBaseline(comparison), moved].map((all) => groupBy(all, ({ id }) => id));

  const outcomes = judgeIdentifiers(before.extensions, after.extensions, termsOf(comparison, policy)).map((outcome) => {
    const faults = unreadable?.get(outcome.id) ?? [];
    // What only seems new, because the baseline's spec can't be read, is not reported as new.
    const judged: Outcome =
      outcome.fate === "new" && faults.length > 0 ? { ...outcome, fate: "kept", findings: [] } : outcome;
    const findings = [...faults, ...judged.findings, ...(subpaths?.get(outcome.id) ?? [])];
    return { ...judged, findings: waivers.apply<Judged>(atConfiguredLevels(findings, config)) };
  });

  const ids = new Set(outcomes.map(({ id }) => id));
  const changes = outcomes.flatMap(({ findings }) => findings.map(({ needsNextId, ...found }) => found));
  const general = [...skippedDocuments(comparison), ...waivers.unused((id) => !isPartial || ids.has(id))];
  const findings = [...changes, ...atConfiguredLevels(general, config)];
  return {
    verdicts: outcomes.map(verdictOn),
    findings: [...findings, ...loweredLevels(findings, comparison)],
    semver: moved.length > 0 ? "major" : highestStep(outcomes.map(({ semver }) => semver)),
    quietLines: quietLinesIn(comparison, changes),
  };
}

function termsOf({ before, after }: Comparison, policy: Policy): Omit<Terms, "nextId"> {
  const [old, now] = [before.config?.values.package, after.config.values.package];
  return {
    policy,
    config: after.config,
    isPackage: before.tree === undefined,
    // A baseline that had no package shipped nothing, so it is taken at the edition that ships now.
    shipped: { before: (old ?? now)?.edition, after: now?.edition },
    newChangelogLines(was, is) {
      const logged = new Set(before.tree ? changelogLines(before.tree, was.file) : []);
      return changelogLines(after.tree, is.file).filter((line) => !logged.has(line));
    },
  };
}

function verdictOn({ id, fate, nextId, findings, semver }: Outcome): Verdict {
  if (fate !== "kept") return { id, status: fate };
  const failures = findings.filter((found) => isFailure(found));
  if (failures.some(({ needsNextId }) => needsNextId)) return { id, status: "breaking", nextId };
  if (failures.length > 0) return { id, status: "breaking" };
  if (findings.some(({ level }) => level !== "safe")) return { id, status: "review" };
  return { id, status: findings.length > 0 || semver !== "none" ? "compatible" : "unchanged" };
}

function quietLinesIn({ before, after }: Comparison, findings: Finding[]): number {
  const [editions, found] = [groupBy(before.extensions, ({ id }) => id), groupBy(findings, ({ id }) => id)];
  let count = 0;
  for (const extension of after.extensions) {
    const old = counterpartOf(extension, editions.get(extension.id) ?? []);
    if (old && old !== extension) count += countQuietLines(old, extension, found.get(extension.id) ?? []);
  }
  return count;
}
