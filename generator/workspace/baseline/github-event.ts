import { readFileSync } from "node:fs";
import { ExtgenError, messageOf } from "../../model/error.js";

export interface PullRequest {
  base?: { sha?: string; ref?: string };
  head?: { sha?: string };
  merge_commit_sha?: string | null;
}

/** What extgen needs of the event that started a GitHub Actions run. */
export interface GithubEvent {
  pull_request?: PullRequest;
  merge_group?: { base_sha?: string };
  before?: string;
  repository?: { default_branch?: string };
}

export function readEvent({ GITHUB_ACTIONS, GITHUB_EVENT_PATH }: NodeJS.ProcessEnv): GithubEvent {
  try {
    return GITHUB_ACTIONS && GITHUB_EVENT_PATH ? JSON.parse(readFileSync(GITHUB_EVENT_PATH, "utf8")) : {};
  } catch (error) {
    throw new ExtgenError(`GitHub's event file can't be read: ${messageOf(error)}.`);
  }
}
