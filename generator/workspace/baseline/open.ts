import { existsSync } from "node:fs";
import path from "node:path";
import { commitOf } from "../../io/git.js";
import { ExtgenError } from "../../model/error.js";
import type { Workspace } from "../workspace.js";
import type { Baseline } from "./baseline.js";
import { commitBaseline } from "./commit.js";
import { defaultBase, refuseBaseCheckout } from "./default-base.js";
import { packageAt, publishedPackage } from "./package.js";
import { pathBaseline } from "./path.js";

/** Opens a git ref, a folder, a file, a `.tgz` or `npm:NAME@VERSION`; without one, the base of the change. */
export async function openBaseline(workspace: Workspace, against?: string): Promise<Baseline> {
  const { root, cwd } = workspace;
  if (against === undefined) {
    const { ref, why, error } = defaultBase(root, process.env);
    if (error) throw error;
    return commitBaseline(workspace, ref, why);
  }
  if (against === "") throw new ExtgenError("--against is empty. Name a git ref, a folder, a file or a package.");
  if (against.startsWith("npm:")) return publishedPackage(workspace, against);
  if (!existsSync(path.resolve(cwd, against))) {
    const baseline = commitBaseline(workspace, against, against);
    const isCheckedOut = [...baseline.changed].every(baseline.isUntracked);
    if (isCheckedOut) refuseBaseCheckout(root, process.env);
    return baseline;
  }
  if (!/^[./]/.test(against) && existsSync(path.join(root, ".git")) && commitOf(root, against)) {
    throw new ExtgenError(`${against} is both a path and a git ref. Write ./${against} or ${against}^0.`);
  }
  return (await packageAt(workspace, against)) ?? pathBaseline(workspace, against);
}
