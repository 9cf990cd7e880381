import { pathToFileURL } from "node:url";
import { afterEach, describe, expect, test, vi } from "vitest";
import { check } from "../../generator/api/check.js";
import { defaultBase } from "../../generator/workspace/baseline/default-base.js";
import { FILE } from "../support/gate.js";
import { repository, sandbox } from "../support/sandbox.js";
import { spec } from "../support/specs.js";

const ZEROS = "0".repeat(40);
afterEach(() => vi.unstubAllEnvs());

const github = (event, more = {}) => ({
  GITHUB_ACTIONS: "true",
  GITHUB_EVENT_PATH: sandbox({ "event.json": event }).at("event.json"),
  ...more,
});

/** A topic branch that left main at `fork`, main since moved on to `tip`, and the merge of the two. */
const origin = repository({ [FILE]: spec() });
const head = () => origin.git("rev-parse", "HEAD");
const fork = head();
const tip = origin.commit({ main: "" }) && head();
origin.git("switch", "-c", "topic", fork);
const topic = origin.commit({ topic: "" }) && head();
origin.git("switch", "-c", "merged", "main");
origin.git("merge", "--no-ff", "-m", "Merge", "topic");
origin.git("switch", "main");
const REQUEST = { pull_request: { base: { sha: fork, ref: "main" }, head: { sha: topic } } };

function clone(branch, ...options) {
  const box = sandbox();
  box.git("clone", "--branch", branch, ...options, pathToFileURL(origin.root).href, ".");
  return box;
}

test("locally it is the merge base with the default branch", () => {
  expect(defaultBase(clone("topic").root, {})).toEqual({ ref: fork, why: "the merge base with origin/main" });
  const box = repository();
  box.git("branch", "-m", "trunk");
  expect(() => defaultBase(box.root, {})).toThrow("--against");
});

test.each([
  [github({ merge_group: { base_sha: "a1" } }), "a1"],
  [github({ before: "b2" }), "b2"],
  [github({ before: ZEROS, repository: { default_branch: "main" } }), fork],
  [{ GITLAB_CI: "true", CI_MERGE_REQUEST_DIFF_BASE_SHA: "a1", CI_MERGE_REQUEST_TARGET_BRANCH_SHA: "" }, "a1"],
  [{ GITLAB_CI: "true", CI_COMMIT_BEFORE_SHA: ZEROS, CI_DEFAULT_BRANCH: "main" }, fork],
])("in CI it comes from the event %#", (env, ref) => {
  expect(defaultBase(clone("topic").root, env).ref).toBe(ref);
});

test("a first push in a shallow clone gives the command that finds the merge base", () => {
  const box = clone("topic", "--depth=1");
  const env = github({ before: ZEROS, repository: { default_branch: "main" } });
  const { ref, error } = defaultBase(box.root, env);
  expect([ref, box.run("sh", ["-c", error.message.split("\n").at(-1)]).status]).toEqual(["origin/main", 0]);
  expect(defaultBase(box.root, env).ref).toBe(fork);
});

describe("a pull request is judged by its own change", () => {
  test("its merge commit by the first parent, also where the clone hides that", () => {
    expect(defaultBase(clone("merged", "--depth=1").root, github(REQUEST)).ref).toBe(tip);
  });

  test("its head by the merge base", () => {
    const event = { pull_request: { ...REQUEST.pull_request, base: { sha: tip, ref: "main" } } };
    expect(defaultBase(clone("topic").root, github(event)).ref).toBe(fork);
  });

  test.each([undefined, "origin/main"])("with the base checked out it can't run, against %s", async (against) => {
    const env = github(REQUEST, { GITHUB_EVENT_NAME: "pull_request_target", GITHUB_SHA: tip });
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    await expect(check({ cwd: clone("main").root, against })).rejects.toThrow("compared with itself");
    const withTheirFiles = clone("main").write({ [FILE]: spec({ id: "com.example/renamed" }) });
    expect((await check({ cwd: withTheirFiles.root, against })).ok).toBe(false);
    expect((await check({ cwd: clone("topic").root, against })).ok).toBe(true);
  });
});
