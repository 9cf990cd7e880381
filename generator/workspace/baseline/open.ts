import { existsSync } from "node:fs";
import path from "node:path";
import { commitOf } from "../../io/git.js";
import { ExtgenError } from "../../model/error.js";
import type { Workspace } from "../workspace.js";
import type { Baseline, CommitBaseline } from "./baseline.js";
import { commitBaseline } from "./commit.js";
import { defaultBase, isBaseCheckedOut } from "./default-base.js";
import { packageAt, publishedPackage } from "./package.js";
import { pathBaseline } from "./path.js";

/** The files that installing packages may rewrite. */
const INSTALLERS_FILE = /(?:^|\/)(?:package(?:-lock)?\.json|pnpm-(?:lock|workspace)\.yaml|yarn\.lock|\.[^/]+)$/;

/** Opens a git ref, a folder, a file, a `.tgz` or `npm:NAME@VERSION`; without one, the base of the change. */
export async function openBaseline(workspace: Workspace, against?: string): Promise<Baseline> {
  const { root, cwd } = workspace;
  if (against === undefined) {
    const { ref, why, error } = defaultBase(root, process.env);
    if (error) throw error;
    return otherThanItself(commitBaseline(workspace, ref, why));
  }
  if (against === "") throw new ExtgenError("--against is empty. Name a git ref, a folder, a file or a package.");
  if (against.startsWith("npm:")) return publishedPackage(workspace, against);
  if (!existsSync(path.resolve(cwd, against))) return otherThanItself(commitBaseline(workspace, against, against));
  if (!/^[./]/.test(against) && existsSync(path.join(root, ".git")) && commitOf(root, against)) {
    throw new ExtgenError(`${against} is both a path and a git ref. Write ./${against} or ${against}^0.`);
  }
  return (await packageAt(workspace, against)) ?? pathBaseline(workspace, against);
}

/** A pull request's run that has only the base in its working tree would pass whatever the request does. */
function otherThanItself(baseline: CommitBaseline): CommitBaseline {
  const isUnchanged = [...baseline.changed].every((file) => baseline.isUntracked(file) || INSTALLERS_FILE.test(file));
  if (!isUnchanged || !isBaseCheckedOut(baseline.root, process.env)) return baseline;
  throw new ExtgenError(
    "The base of the pull request is checked out, so it would be compared with itself. Run the workflow on pull_request, which checks out the change. pull_request_target doesn't.",
  );
}
