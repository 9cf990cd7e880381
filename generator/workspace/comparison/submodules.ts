import { existsSync } from "node:fs";
import path from "node:path";
import { initCommand } from "../../io/git-files.js";
import { ExtgenError } from "../../model/error.js";
import { areNested } from "../../model/tree.js";
import type { Workspace } from "../workspace.js";

/** A submodule that isn't checked out is an empty folder, which would pass for one whose specs were deleted. */
export function refuseEmptySubmodules({ root, tree }: Workspace, needed: string[]): void {
  const submodules = [...(tree.read(".gitmodules") ?? "").matchAll(/^[ \t]*path *= *"?([^"\n]+)/gm)];
  const isEmpty = (folder: string): boolean => existsSync(path.join(root, folder)) && tree.list(folder).length === 0;
  const empty = submodules
    .map(([, folder = ""]) => folder.trim())
    .find((folder) => needed.some((wanted) => areNested(wanted, folder)) && isEmpty(folder));
  if (empty === undefined || existsSync(path.join(root, empty, ".git"))) return;
  throw new ExtgenError(
    `The submodule ${empty} is not checked out. To get it, run in ${root}:\n  ${initCommand(empty)}`,
  );
}
