import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";

const ACTION = fileURLToPath(new URL("../../generator/action", import.meta.url));
const SPEC = "specs/search.md";
const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), "extgen-action-")));
const upstream = path.join(scratch, "upstream");
const ENV = { PATH: process.env.PATH, HOME: scratch, GIT_CONFIG_NOSYSTEM: "1" };
const commits = {};

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env: ENV, encoding: "utf8", stdio: "pipe" }).trim();
const git = (cwd, ...args) => run(cwd, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", ...args);
const extgen = (cwd, ...args) => run(cwd, process.execPath, process.env.EXTGEN_BIN, ...args);

function edit(file, from, to) {
  const location = path.join(upstream, file);
  writeFileSync(location, readFileSync(location, "utf8").replace(from, to));
}

/** Commits a change on top of main, under a ref that no branch reaches, as GitHub keeps a fork's pull request. */
function propose(name, change) {
  git(upstream, "checkout", "--quiet", "--detach", "main");
  change();
  git(upstream, "add", "--all");
  git(upstream, "commit", "--quiet", "--message", name);
  const head = git(upstream, "rev-parse", "HEAD");
  git(upstream, "checkout", "--quiet", "--detach", "main");
  git(upstream, "merge", "--quiet", "--no-ff", "--message", "Merge", head);
  git(upstream, "update-ref", `refs/pull/${name}/merge`, "HEAD");
}

const invertFallback = (file = SPEC) => edit(file, "MUST keep", "MUST NOT keep");

beforeAll(() => {
  mkdirSync(path.join(upstream, "sub project"), { recursive: true });
  git(upstream, "init", "--quiet", "--initial-branch=main");
  writeFileSync(path.join(upstream, "sub project/extgen.config.json"), "{}");
  extgen(path.join(upstream, "sub project"), "new", "com.example/nested");
  extgen(upstream, "new", "com.example/search");
  extgen(upstream, "init");
  git(upstream, "add", "--all");
  git(upstream, "commit", "--quiet", "--message", "Start");
  git(upstream, "tag", "--annotate", "--message", "Release", "v1");
  commits.base = git(upstream, "rev-parse", "HEAD");

  propose("breaking", () => {
    invertFallback();
    invertFallback("sub project/specs/nested.md");
  });
  propose("review", () => writeFileSync(path.join(upstream, "specs/notes.md"), "# Notes\n"));
  propose("packaged", () => extgen(upstream, "generate"));
  propose("stale", () => {
    extgen(upstream, "generate");
    edit(SPEC, '"properties": {}', '"properties": { "code": { "type": "string", "pattern": "^(a+)+$" } }');
  });
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** What actions/checkout and `npm ci` leave behind. */
function checkOut(name, depth = ["--depth=1"]) {
  const workspace = mkdtempSync(path.join(scratch, "workspace-"));
  git(workspace, "init", "--quiet");
  git(workspace, "remote", "add", "origin", pathToFileURL(upstream).href);
  git(
    workspace,
    "fetch",
    "--quiet",
    "--no-tags",
    ...depth,
    "origin",
    `+refs/pull/${name}/merge:refs/remotes/pull/merge`,
  );
  git(workspace, "checkout", "--quiet", "--detach", "pull/merge");
  cpSync(ACTION, path.join(workspace, "node_modules/extgen/generator/action"), { recursive: true });
  symlinkSync(path.dirname(process.env.EXTGEN_BIN), path.join(workspace, "node_modules/extgen/dist"));
  return workspace;
}

/** Runs the Action that the repository's workflow names, step by step, as GitHub's runner does. */
function runAction(
  workspace,
  given = {},
  event = { pull_request: { base: { sha: commits.base, ref: "main" } } },
  more = {},
) {
  const { uses } = parse(
    readFileSync(path.join(workspace, ".github/workflows/extgen.yml"), "utf8"),
  ).jobs.specs.steps.at(-1);
  const { inputs, runs } = parse(readFileSync(path.join(workspace, uses, "action.yml"), "utf8"));
  const input = (name) => given[name] ?? inputs[name].default;
  const expand = (text) => text.replace(/\$\{\{ inputs\.([\w-]+) \}\}/g, (_, name) => input(name));
  const isDue = (condition) => {
    const [, name] = /^\$\{\{ (?:!cancelled\(\)|inputs\.(\w+) == 'true') \}\}$/.exec(condition);
    return name === undefined || input(name) === "true";
  };
  const files = { GITHUB_EVENT_PATH: `${workspace}.json`, GITHUB_STEP_SUMMARY: `${workspace}.md` };
  writeFileSync(files.GITHUB_EVENT_PATH, JSON.stringify({ ...event, repository: { default_branch: "main" } }));
  writeFileSync(files.GITHUB_STEP_SUMMARY, "");

  const results = runs.steps
    .filter((step) => isDue(step.if))
    .map((step) => {
      expect(step.run).not.toContain("${{");
      const own = Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, expand(value)]));
      const runner = {
        GITHUB_ACTIONS: "true",
        GITHUB_WORKSPACE: workspace,
        GITHUB_ACTION_PATH: path.join(workspace, uses),
      };
      return spawnSync(step.shell, ["--noprofile", "--norc", "-eo", "pipefail", "-c", step.run], {
        cwd: path.join(workspace, expand(step["working-directory"])),
        env: { ...ENV, ...runner, ...files, ...own, ...more },
        encoding: "utf8",
      });
    });
  return {
    statuses: results.map(({ status }) => status),
    log: results.map(({ stdout, stderr }) => stdout + stderr).join(""),
    summary: readFileSync(files.GITHUB_STEP_SUMMARY, "utf8"),
  };
}

test("fails a fork's breaking pull request in a depth-1 checkout, with an annotation and a summary", () => {
  const workspace = checkOut("breaking");
  expect(() => git(workspace, "cat-file", "-e", commits.base)).toThrow();
  const { statuses, log, summary } = runAction(workspace);
  expect(statuses).toEqual([0, 0, 1]);
  expect(log).toMatch(/^::error file=specs\/search\.md,line=\d+,title=requirement-inverted/m);
  expect(summary.match(/^## .*/gm)).toEqual(["## extgen lint passed", "## extgen check failed"]);
  expect(summary).toContain("com.example/search-v2");
});

test.each([
  ["a merge group", () => ({ merge_group: { base_sha: commits.base } }), {}],
  ["a push", () => ({ before: commits.base }), {}],
  ["a branch's first push", () => ({ before: "0".repeat(40) }), {}],
  ["a named branch", () => ({}), { against: "main" }],
  ["an annotated tag", () => ({}), { against: "v1" }],
])("fetches the baseline for %s", (_, event, inputs) => {
  const { statuses, log } = runAction(checkOut("breaking"), { ...inputs, lint: "false" }, event());
  expect(statuses).toEqual([0, 1]);
  expect(log).toContain("title=requirement-inverted");
});

test("annotates by the path in the repository, also under checkout's path:", () => {
  const { log } = runAction(checkOut("breaking"), { lint: "false" }, undefined, { GITHUB_WORKSPACE: scratch });
  expect(log.match(/^::error file=[^,]*/gm)).toEqual([`::error file=${SPEC}`]);
});

test("can't run where git refuses the checkout, and shows git's message", () => {
  const { statuses, log } = runAction(checkOut("stale"), { lint: "false" }, undefined, {
    GIT_TEST_ASSUME_DIFFERENT_OWNER: "1",
  });
  expect(statuses).toEqual([2, 2]);
  expect(log).toContain("dubious ownership");
  expect(log).not.toContain("No generated package");
});

test("can't run where a pull request's base is checked out", () => {
  const workspace = checkOut("breaking", []);
  git(workspace, "checkout", "--quiet", "--detach", commits.base);
  const { statuses, log } = runAction(workspace, { lint: "false" });
  expect(statuses).toEqual([0, 2]);
  expect(log).toMatch(/^::error title=extgen check could not run::The base of the pull request is checked out/m);
});

test("annotates a project in a sub-folder by its path in the repository", () => {
  const { log } = runAction(checkOut("breaking"), { "working-directory": "sub project" });
  expect(log.match(/^::error file=[^,]*/gm)).toEqual(["::error file=sub project/specs/nested.md"]);
});

test("fails on a change to review only when strict, and leaves a full clone full", () => {
  const workspace = checkOut("review", []);
  expect(runAction(workspace).statuses).toEqual([0, 0, 0]);
  expect(runAction(workspace, { strict: "true", policy: "lifecycle", against: "v1" }).statuses).toEqual([0, 0, 1]);
  expect(git(workspace, "rev-parse", "--is-shallow-repository")).toBe("false");
});

test("checks a committed package, and runs every step after one fails", () => {
  const current = runAction(checkOut("packaged"));
  expect(current.statuses).toEqual([0, 0, 0]);
  expect(current.log).not.toContain("No generated package");
  expect(runAction(checkOut("stale")).statuses).toEqual([1, 1, 0]);
});

test.each(["nowhere", "$(touch ran); touch ran", "--upload-pack=touch ran", "main:refs/heads/written"])(
  "takes the baseline %j for a name, and can't run without it",
  (against) => {
    const workspace = checkOut("review");
    const { statuses, log } = runAction(workspace, { against, lint: "false" });
    expect(statuses).toEqual([0, 2]);
    expect(log).toContain("::error title=extgen::The baseline is");
    expect(existsSync(path.join(workspace, "ran"))).toBe(false);
    expect(git(workspace, "branch", "--list", "written")).toBe("");
  },
);
