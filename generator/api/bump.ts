import { bystandersOf } from "../bump/bystanders.js";
import { applyBump, type Journal, unfinishedBump } from "../bump/journal.js";
import { planBump } from "../bump/plan.js";
import { ExtgenError } from "../model/error.js";
import { openBaseline } from "../workspace/baseline/open.js";
import { readComparison } from "../workspace/comparison/compare.js";
import { inWorkspace, shownPath, type Workspace } from "../workspace/workspace.js";
import type { ReadOptions } from "./options.js";

export interface BumpOptions extends ReadOptions {
  /** A git ref, a folder or a file. Default: the base of the change. */
  against?: string | undefined;
  /** Only make the plan. */
  dryRun?: boolean | undefined;
}

export interface BumpResult {
  id: string;
  nextId: string;
  files: { file: string; action: "create" | "restore" | "update" }[];
}

/** Moves the changes of `id` under its next identifier, and restores `id` from the baseline. */
export function bump(id: string, options: BumpOptions = {}): Promise<BumpResult> {
  return inWorkspace(options, async (workspace) => {
    const unfinished = unfinishedBump(workspace.tree);
    if (unfinished && unfinished.id !== id) {
      throw new ExtgenError(
        `The bump of ${unfinished.id} was cut short. Finish it first: extgen bump ${unfinished.id}`,
      );
    }
    const journal = unfinished ?? (await plan(workspace, id, options));
    if (!options.dryRun) await applyBump(workspace, journal);
    const files = journal.steps.map(({ file, action }) => ({ file: shownPath(workspace, file), action }));
    return { id, nextId: journal.nextId, files };
  });
}

async function plan(workspace: Workspace, id: string, { against, onProgress }: BumpOptions): Promise<Journal> {
  const baseline = await openBaseline(workspace, against);
  if (!("tree" in baseline)) {
    throw new ExtgenError(
      `${baseline.label} is a package, and doesn't hold the old spec's text. Name a git ref, a folder or a file.`,
    );
  }
  const { before, after, unreadable } = await readComparison(workspace, baseline, { onProgress, whole: true });
  const { fault } = unreadable.find(({ extension }) => extension.id === id) ?? {};
  if (fault)
    throw new ExtgenError(`At the baseline, ${fault.file} can't be read (line ${fault.line}: ${fault.message})`);
  const extensions = [...after.extensions, ...(await bystandersOf(id, workspace, after.extensions))];
  return planBump(id, { ...workspace, extensions }, { ...baseline, extensions: before.extensions });
}
