import { waiversFor } from "../gate/waivers.js";
import type { Waiver } from "../model/config.js";
import { ExtgenError } from "../model/error.js";
import { type Finding, isFailure } from "../model/finding.js";
import { waiverFor } from "../model/waiver.js";
import { addWaivers } from "../workspace/add-waivers.js";
import { inWorkspace, shownPath } from "../workspace/workspace.js";
import { type CheckOptions, checkIn } from "./check.js";

export interface AcceptOptions extends CheckOptions {
  /** Why the changes are acceptable. It goes into each waiver. */
  reason: string;
  /** Accept only the changes to this extension. */
  id?: string | undefined;
  /** Only say what would be accepted. */
  dryRun?: boolean | undefined;
}

export interface AcceptResult {
  /** The config. */
  file: string;
  waivers: Waiver[];
  /** The findings that the waivers cover. */
  accepted: Finding[];
  /** The findings that still fail: those of other extensions, and those that no waiver can cover. */
  remaining: Finding[];
}

/** Writes a waiver into the config for each change that fails the gate now. */
export function accept(options: AcceptOptions): Promise<AcceptResult> {
  return inWorkspace(options, async (workspace) => {
    const { id, strict, dryRun } = options;
    const reason = options.reason?.trim();
    if (!reason) throw new ExtgenError("A waiver needs a reason: say why the change is acceptable.");
    const report = await checkIn(workspace, options);
    if (id !== undefined && !report.extensions?.some((extension) => extension.id === id)) {
      throw new ExtgenError(`${id} is not among the extensions that were compared.`);
    }
    const failures = report.findings.filter((found) => isFailure(found, strict));
    const accepted = failures.filter((found) => waiverFor(found) && (id === undefined || found.id === id));
    const waivers = waiversFor(accepted).map((waiver) => ({ ...waiver, reason }));
    if (waivers.length > 0 && !dryRun) await addWaivers(workspace, waivers);
    const remaining = failures.filter((found) => !accepted.includes(found));
    return { file: shownPath(workspace, workspace.config.file), waivers, accepted, remaining };
  });
}
