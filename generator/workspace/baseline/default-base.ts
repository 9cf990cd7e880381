import { commitOf, gitLine, isShallowClone, shellWord } from "../../io/git.js";
import { ExtgenError } from "../../model/error.js";
import { type PullRequest, readEvent } from "./github-event.js";

export interface DefaultBase {
  /** May be missing from a shallow clone. */
  ref: string;
  /** Why this one, for the report. */
  why: string;
  /** Set if the baseline is the merge base with the branch `ref`, and the clone has too little history to find it. */
  error?: ExtgenError;
}

/** The baseline when none is named: in CI the base of the change, elsewhere the merge base with the default branch. */
export function defaultBase(root: string, env: NodeJS.ProcessEnv): DefaultBase {
  const inCi = env.GITHUB_ACTIONS ? githubBase(root, env) : env.GITLAB_CI ? gitlabBase(root, env) : undefined;
  return inCi ?? localBase(root);
}

/** Whether this is a run for a pull request, and HEAD is that request's base. */
export function isBaseCheckedOut(root: string, env: NodeJS.ProcessEnv): boolean {
  const { pull_request: request } = readEvent(env);
  const head = request && commitOf(root, "HEAD");
  if (!request || !head || [request.head?.sha, request.merge_commit_sha].includes(head)) return false;
  const isTargetTip = env.GITHUB_EVENT_NAME === "pull_request_target" && head === env.GITHUB_SHA;
  const target = onOrigin(request.base?.ref ?? env.GITHUB_BASE_REF);
  return isTargetTip || head === request.base?.sha || (target !== undefined && head === commitOf(root, target));
}

function githubBase(root: string, env: NodeJS.ProcessEnv): DefaultBase | undefined {
  const event = readEvent(env);
  if (event.pull_request) return pullRequestBase(root, event.pull_request, env);
  return (
    known(event.merge_group?.base_sha, "the base of the merge group") ??
    known(event.before, "the commit before the push") ??
    forkPoint(root, [onOrigin(env.GITHUB_BASE_REF || event.repository?.default_branch)])
  );
}

/** The event's `base.sha` is not renewed when the target moves on, so the checked-out commit decides. */
function pullRequestBase(root: string, request: PullRequest, env: NodeJS.ProcessEnv): DefaultBase | undefined {
  const head = commitOf(root, "HEAD");
  if (isBaseCheckedOut(root, env)) return known(head, "the base of the pull request");
  // The commit itself names its parents even where a shallow clone hides them.
  const [header = ""] = (gitLine(root, "cat-file", "commit", "HEAD") ?? "").split("\n\n");
  const parents = [...header.matchAll(/^parent (\w+)$/gm)].map(([, hash]) => hash);
  const isMerge = head !== request.head?.sha && (parents.length === 2 || head === request.merge_commit_sha);
  if (isMerge) return known(parents[0], "the base of the pull request");
  return forkPoint(root, [onOrigin(request.base?.ref ?? env.GITHUB_BASE_REF), request.base?.sha]);
}

function gitlabBase(root: string, env: NodeJS.ProcessEnv): DefaultBase | undefined {
  return (
    // Set only in a pipeline for merged results, whose HEAD already holds the target's newer commits.
    known(env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA, "the target of the merge request") ??
    known(env.CI_MERGE_REQUEST_DIFF_BASE_SHA, "the base of the merge request") ??
    known(env.CI_COMMIT_BEFORE_SHA, "the commit before the push") ??
    forkPoint(root, [onOrigin(env.CI_DEFAULT_BRANCH)])
  );
}

function localBase(root: string): DefaultBase {
  const remoteHead = gitLine(root, "symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD");
  const branches = [remoteHead, "origin/main", "origin/master", "main", "master"];
  const base = forkPoint(root, [branches.find((ref) => ref && commitOf(root, ref))]);
  if (base) return base;
  if (!commitOf(root, "HEAD")) {
    throw new ExtgenError(
      "There is no baseline: nothing is committed to git here. Commit the specs, or name a baseline with --against.",
    );
  }
  throw noBaseline(root, "no default branch was found", isShallowClone(root) ? "*" : undefined);
}

/** The merge base with the first of these branches that has one. */
function forkPoint(root: string, candidates: (string | undefined)[]): DefaultBase | undefined {
  const branches = candidates.flatMap((branch) => branch || []);
  for (const branch of branches) {
    const ref = gitLine(root, "merge-base", "--end-of-options", "HEAD", branch);
    if (ref) return { ref, why: `the merge base with ${branch}` };
  }
  const [ref] = branches;
  if (ref === undefined) return undefined;
  const isFetched = commitOf(root, ref) !== undefined && !isShallowClone(root);
  const toFetch = ref.startsWith("origin/") ? ref.slice("origin/".length) : "*";
  const error = noBaseline(root, `HEAD and ${ref} have no common commit here`, isFetched ? undefined : toFetch);
  return { ref, why: `the merge base with ${ref}`, error };
}

function noBaseline(root: string, cause: string, branchToFetch: string | undefined): ExtgenError {
  const lead = `There is no baseline: ${cause}. Name one with --against`;
  if (branchToFetch === undefined) return new ExtgenError(`${lead}.`);
  const refspec = shellWord(`+refs/heads/${branchToFetch}:refs/remotes/origin/${branchToFetch}`);
  const depth = isShallowClone(root) ? " --unshallow" : "";
  return new ExtgenError(`${lead}, or fetch the history:\n  git fetch${depth} origin ${refspec}`);
}

/** Both services give a hash of zeros for a branch's first push. */
function known(ref: string | undefined, why: string): DefaultBase | undefined {
  return ref && !/^0+$/.test(ref) ? { ref, why } : undefined;
}

function onOrigin(branch: string | undefined): string | undefined {
  return branch && `origin/${branch}`;
}
