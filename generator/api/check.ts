import { gate } from "../gate/gate.js";
import { waiversFor } from "../gate/waivers.js";
import type { Policy } from "../model/config.js";
import { isFailure } from "../model/finding.js";
import type { Location } from "../model/project.js";
import type { Report } from "../report/report.js";
import { notesOn, summaryOf } from "../report/summary.js";
import { defaultBase } from "../workspace/baseline/default-base.js";
import { openBaseline } from "../workspace/baseline/open.js";
import { locatedFindings } from "../workspace/baseline/path.js";
import { readComparison } from "../workspace/comparison/compare.js";
import { inWorkspace, openWorkspace, shownFindings, type Workspace } from "../workspace/workspace.js";
import type { ReadOptions } from "./options.js";
import { checkRuleLevels } from "./rule-levels.js";

export interface CheckOptions extends ReadOptions {
  /** A git ref, a folder, a file, a `.tgz` or `npm:NAME@VERSION`. Default: the base of the change. */
  against?: string | undefined;
  /** Default: the config's, else `new-identifier`. */
  policy?: Policy | undefined;
  /** Also fail on changes that need review. */
  strict?: boolean | undefined;
}

/** The gate. Throws an `ExtgenError` if the specs or the baseline can't be read. */
export function check(options: CheckOptions = {}): Promise<Report> {
  return inWorkspace(options, (workspace) => checkIn(workspace, options));
}

async function checkIn(workspace: Workspace, options: CheckOptions): Promise<Report> {
  const { config, paths } = workspace;
  const { strict = false, policy = config.values.policy ?? "new-identifier", onProgress } = options;
  await checkRuleLevels(config);
  const baseline = await openBaseline(workspace, options.against);
  const comparison = await readComparison(workspace, baseline, { onProgress });
  const ruling = gate(comparison, { policy, isPartial: paths.length > 0 });
  const failures = ruling.findings.filter((found) => isFailure(found, strict));
  return {
    command: "check",
    ok: failures.length === 0,
    findings: shownFindings(workspace, locatedFindings(ruling.findings, workspace, baseline)),
    summary: summaryOf(ruling, comparison),
    baseline: baseline.label,
    policy,
    strict,
    extensions: ruling.verdicts,
    semver: ruling.semver,
    notes: notesOn(ruling, comparison, policy),
    waivers: waiversFor(failures),
  };
}

/** The ref that `check` takes when none is named. It need not have been fetched. */
export function baseRef(location: Location): string {
  return defaultBase(openWorkspace(location).root, process.env).ref;
}
