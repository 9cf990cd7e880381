import { isIgnored } from "../io/git.js";
import { createFiles } from "../io/write.js";
import type { Location } from "../model/project.js";
import { planInit } from "../scaffold/init.js";
import { planNew } from "../scaffold/new.js";
import type { Plan } from "../scaffold/plan.js";
import { inWorkspace, shownPath, type Workspace } from "../workspace/workspace.js";

/** Writes the config and the CI workflow where they are missing. Returns what to tell the user. */
export function init(location: Location = {}): Promise<string> {
  return inWorkspace(location, async (workspace) => {
    const plan = await planInit(workspace, (path) => isIgnored(workspace.root, path));
    return carryOut(plan, workspace);
  });
}

/** Writes a spec for a new extension. Returns what to tell the user. */
export function newSpec(id: string, location: Location = {}): Promise<string> {
  return inWorkspace(location, async (workspace) => carryOut(await planNew(workspace, id), workspace));
}

function carryOut({ files, notes }: Plan, workspace: Workspace): string {
  const missing = files.filter(({ path }) => workspace.tree.kind(path) === undefined);
  createFiles(
    workspace.root,
    missing.map(({ path, text }) => [path, text]),
  );
  const outcomes = files.map((file) => {
    const shown = shownPath(workspace, file.path);
    return missing.includes(file) ? `Wrote ${shown}` : `Kept ${shown}, which exists`;
  });
  return [outcomes.join("\n"), ...notes].join("\n\n");
}
