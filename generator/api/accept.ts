import { waiversFor } from "../gate/waivers.js";
import type { Waiver } from "../model/config.js";
import { ExtgenError } from "../model/error.js";
import { type Finding, isFailure } from "../model/finding.js";
import { waiverFor } from "../model/waiver.js";
import { addWaivers } from "../workspace/add-waivers.js";
import { inWorkspace, shownPath } from "../workspace/workspace.js";
import { type CheckOptions, check } from "./check.js";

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
export async function accept(options: AcceptOptions): Promise<AcceptResult> {
  const { id, strict, dryRun } = options;
  const reason = options.reason?.trim();
  if (!reason) throw new ExtgenError("A waiver needs a reason: say why the change is acceptable.");
  const { extensions, findings } = await check(options);
  if (id !== undefined && !extensions?.some((extension) => extension.id === id)) {
    throw new ExtgenError(`${id} is not among the extensions that were compared.`);
  }
  const failures = findings.filter((found) => isFailure(found, strict));
  const accepted = failures.filter((found) => waiverFor(found) && (id === undefined || found.id === id));
  const remaining = failures.filter((found) => !accepted.includes(found));
  const waivers = waiversFor(accepted).map((waiver) => ({ ...waiver, reason }));
  return inWorkspace(options, async (workspace) => {
    if (waivers.length > 0 && !dryRun) await addWaivers(workspace, waivers);
    return { file: shownPath(workspace, workspace.config.file), waivers, accepted, remaining };
  });
}
