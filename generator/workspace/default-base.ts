import { readFileSync } from "node:fs";
import { commitOf, gitLine } from "../io/git.js";
import { ExtgenError, messageOf } from "../model/error.js";

export interface DefaultBase {
  /** May be missing from a shallow clone. */
  ref: string;
  /** Why this one, for the report. */
  why: string;
}

interface GithubEvent {
  pull_request?: { base?: { sha?: string } };
  merge_group?: { base_sha?: string };
  before?: string;
  repository?: { default_branch?: string };
}

/** The baseline when none is named: in CI the base of the change, elsewhere the merge base with the default branch. */
export function defaultBase(root: string, env: NodeJS.ProcessEnv): DefaultBase {
  const inCi = env.GITHUB_ACTIONS ? githubBase(env) : env.GITLAB_CI ? gitlabBase(env) : undefined;
  return inCi ?? mergeBase(root);
}

function githubBase(env: NodeJS.ProcessEnv): DefaultBase | undefined {
  const event = readEvent(env.GITHUB_EVENT_PATH);
  return firstKnown([
    [event.pull_request?.base?.sha, "the base of the pull request"],
    [event.merge_group?.base_sha, "the base of the merge group"],
    [event.before, "the commit before the push"],
    [onOrigin(env.GITHUB_BASE_REF), "the target of the pull request"],
    [onOrigin(event.repository?.default_branch), "the default branch"],
  ]);
}

function gitlabBase(env: NodeJS.ProcessEnv): DefaultBase | undefined {
  return firstKnown([
    // Set only in a pipeline for merged results, whose HEAD already holds the target's newer commits.
    [env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA, "the target of the merge request"],
    [env.CI_MERGE_REQUEST_DIFF_BASE_SHA, "the base of the merge request"],
    [env.CI_COMMIT_BEFORE_SHA, "the commit before the push"],
    [onOrigin(env.CI_DEFAULT_BRANCH), "the default branch"],
  ]);
}

/** Both services give a hash of zeros for a branch's first push. */
function firstKnown(candidates: [ref: string | undefined, why: string][]): DefaultBase | undefined {
  const [ref, why = ""] = candidates.find(([ref]) => ref && !/^0+$/.test(ref)) ?? [];
  return ref ? { ref, why } : undefined;
}

function onOrigin(branch: string | undefined): string | undefined {
  return branch && `origin/${branch}`;
}

function readEvent(file: string | undefined): GithubEvent {
  try {
    return file ? JSON.parse(readFileSync(file, "utf8")) : {};
  } catch (error) {
    throw new ExtgenError(`GitHub's event file can't be read (${messageOf(error)}). Name the baseline with --against.`);
  }
}

function mergeBase(root: string): DefaultBase {
  const remoteHead = gitLine(root, "symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD");
  const branch = [remoteHead, "origin/main", "origin/master", "main", "master"].find(
    (ref) => ref && commitOf(root, ref),
  );
  const isShallow = (): boolean => gitLine(root, "rev-parse", "--is-shallow-repository") === "true";
  const ref = branch && gitLine(root, "merge-base", "--end-of-options", "HEAD", branch);
  if (ref) return { ref, why: `the merge base with ${branch}` };
  const cause = branch ? `HEAD and ${branch} have no common commit here` : "no default branch was found";
  const fetch = isShallow()
    ? ", or fetch the history:\n  git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'"
    : ".";
  throw new ExtgenError(`There is no baseline: ${cause}. Name one with --against${fetch}`);
}
