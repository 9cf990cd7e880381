import path from "node:path";
import { changelogLines } from "../gate/changelog.js";
import { gate, SEMVER_STEPS, type Verdict } from "../gate/gate.js";
import { identifierRemoved } from "../gate/rules/identifier-removed.js";
import { withMovedSubpaths } from "../gate/subpaths.js";
import { applyWaivers, unusedWaivers, waiversFor } from "../gate/waivers.js";
import type { Policy } from "../model/config.js";
import { type Finding, isFailure } from "../model/finding.js";
import { compareText } from "../model/json.js";
import type { Location } from "../model/project.js";
import { layoutOf } from "../read/layout.js";
import type { Report } from "../report/report.js";
import { type Baseline, openBaseline } from "../workspace/baseline.js";
import { type BothVersions, readBothVersions } from "../workspace/both-versions.js";
import { defaultBase } from "../workspace/default-base.js";
import { inWorkspace, openWorkspace, shownFindings, type Workspace } from "../workspace/workspace.js";
import type { ReadOptions } from "./options.js";

export interface CheckOptions extends ReadOptions {
  /** A git ref, a folder, a file, a `.tgz` or `npm:NAME@VERSION`. Default: the base of the change. */
  against?: string | undefined;
  /** Default: the config's, else `new-identifier`. */
  policy?: Policy | undefined;
  /** Also fail on changes that need review. */
  strict?: boolean | undefined;
}

const LIFECYCLE_NOTE =
  "This repository is laid out by stage. Under --policy lifecycle (SEP-3392), an experimental or beta extension keeps its identifier and raises its revision instead.";

/** The gate. Throws an `ExtgenError` if the specs or the baseline can't be read. */
export function check(options: CheckOptions = {}): Promise<Report> {
  return inWorkspace(options, async (workspace) => {
    const { config } = workspace;
    const { strict = false, policy = config.values.policy ?? "new-identifier" } = options;
    const baseline = await openBaseline(workspace, options.against);
    const versions = await readBothVersions(workspace, baseline, options.onProgress);
    const verdicts = judgeAll(workspace, baseline, versions, policy);

    const judged = verdicts.flatMap((verdict) => verdict.findings);
    const ids = new Set(verdicts.map(({ id }) => id));
    const findings = [...judged, ...unusedWaivers(judged, config, (id) => workspace.paths.length === 0 || ids.has(id))];
    const failures = findings.filter((found) => isFailure(found, strict));
    const isStaged = failures.some(({ file, level }) => level === "breaking" && layoutOf(file).stage !== null);
    return {
      command: "check",
      ok: failures.length === 0,
      findings: shownFindings(
        workspace,
        findings.map((found) => placed(found, workspace, baseline)),
      ),
      summary: summary(verdicts),
      baseline: baseline.label,
      policy,
      strict,
      extensions: verdicts.map(({ id, status, nextId }) => ({ id, status, ...(nextId && { nextId }) })),
      semver: SEMVER_STEPS.findLast((step) => verdicts.some(({ semver }) => semver === step)) ?? "none",
      notes: isStaged && policy !== "lifecycle" ? [LIFECYCLE_NOTE] : [],
      waivers: waiversFor(failures),
    };
  });
}

/** The ref that `check` takes when none is named. It need not have been fetched. */
export function baseRef(location: Location): string {
  return defaultBase(openWorkspace(location).root, process.env).ref;
}

function judgeAll(workspace: Workspace, baseline: Baseline, versions: BothVersions, policy: Policy): Verdict[] {
  const { config, tree } = workspace;
  const verdicts = gate(versions.before, versions.after, {
    policy,
    config,
    isPackage: "extensions" in baseline,
    newChangelogLines(before, after) {
      const old = new Set("tree" in baseline ? changelogLines(baseline.tree, before.file) : []);
      return changelogLines(tree, after.file).filter((line) => !old.has(line));
    },
  });
  const unreadable = applyWaivers(versions.unreadable, config);
  const undecided = (verdict: Verdict): Verdict => {
    const findings = unreadable.filter(({ id }) => id === verdict.id);
    if (findings.length === 0) return verdict;
    const status = findings.some((found) => isFailure(found)) ? "breaking" : "review";
    return { ...verdict, status, findings: verdict.status === "new" ? findings : [...findings, ...verdict.findings] };
  };
  const untouched = versions.untouched.map(
    (id): Verdict => ({ id, status: "unchanged", findings: [], semver: "none" }),
  );
  const all = [...verdicts.map(undecided), ...untouched].sort((a, b) => compareText(a.id, b.id));
  return withMovedSubpaths(all, "config" in baseline && baseline.kind === "commit" ? baseline.config : config, config);
}

/** An extension that is gone has a place only in the baseline, which may be another folder. */
function placed(found: Finding, workspace: Workspace, baseline: Baseline): Finding {
  if (found.rule !== identifierRemoved.name || !("root" in baseline)) return found;
  return { ...found, file: path.relative(workspace.root, path.join(baseline.root, found.file)) };
}

function summary(verdicts: Verdict[]): string {
  const count = (status: Verdict["status"]): number => verdicts.filter((verdict) => verdict.status === status).length;
  const compared = verdicts.length - count("new") - count("removed") - count("superseded");
  const others = (["new", "superseded", "removed", "breaking"] as const).filter((status) => count(status) > 0);
  return [`${compared} compared`, ...others.map((status) => `${count(status)} ${status}`)].join(", ");
}
