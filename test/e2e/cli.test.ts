import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, renameSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { LIMITS } from "../../generator/model/limits.js";
import { ENV, repository, sandbox } from "../support/sandbox.js";
import { ID, INTEGER, object, STRING, spec } from "../support/specs.js";

const FILE = "specs/search.md";
const OLD = object({ q: STRING, limit: INTEGER });
const BROKEN = object({ q: STRING });
const hundred = (more = () => ({})) =>
  Object.fromEntries(
    Array.from({ length: 100 }, (_, n) => [
      `specs/e${n}.md`,
      spec({ id: `com.example/e${n}`, client: OLD, ...more(n) }),
    ]),
  );

test("break, exit 1 naming -v2, rename, exit 0", () => {
  const box = repository({ [FILE]: spec({ client: OLD }) });
  expect(box.extgen(["check"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("the merge base with main"),
  });
  const broken = box.write({ [FILE]: spec({ client: BROKEN }) }).extgen(["check", "--against", "main"]);
  expect(broken).toMatchObject({ status: 1, stdout: expect.stringContaining(`${ID}-v2`) });
  expect(
    box.write({ [FILE]: spec({ id: `${ID}-v2`, client: BROKEN }) }).extgen(["check", "--against", "main"]).status,
  ).toBe(0);
});

test("break, accept, exit 0", () => {
  const box = repository({ [FILE]: spec({ client: OLD }) }).write({ [FILE]: spec({ client: BROKEN }) });
  const accepted = box.extgen(["accept", "--reason", "Nobody sent it.", ID]);
  expect(accepted).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Wrote 1 waiver to extgen.config.json"),
  });
  expect(box.extgen(["check"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Waived: Nobody sent it."),
  });
});

test("a fault in the config is told once", () => {
  const { stderr } = sandbox({ [FILE]: spec({}), "extgen.config.json": { pakage: {} } }).extgen(["lint"]);
  expect(stderr.match(/unknown key/g)).toHaveLength(1);
  expect(stderr).toContain("lint failed: extgen.config.json has an error.");
});

test("check before the first commit says that there is none", () => {
  const box = sandbox({ [FILE]: spec({ client: OLD }) });
  box.git("init");
  expect(box.extgen(["check"])).toMatchObject({ status: 2, stderr: expect.stringContaining("nothing is committed") });
});

test("a git ref in place of a path leads to --against", () => {
  const { status, stderr } = repository({ [FILE]: spec({ client: OLD }) }).extgen(["check", "main"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("write --against main.")]);
});

test("concurrent runs don't trip over each other", async () => {
  const two = (client) => ({ [FILE]: spec({ client }), "specs/b.md": spec({ id: "com.example/b", client }) });
  const box = repository(two(OLD)).write(two(BROKEN));
  const run = (args) =>
    once(spawn(process.execPath, [process.env.EXTGEN_BIN, ...args], { cwd: box.root, env: ENV }), "close");
  const generate = ["generate", "--name", "pkg"];
  const accepts = [ID, "com.example/b"].map((id) => ["accept", "--reason", "Agreed.", id]);
  const statuses = await Promise.all([generate, generate, generate, ...accepts].map(run));
  expect(statuses.map(([status]) => status)).toEqual([0, 0, 0, 0, 0]);
  expect([box.extgen([...generate, "--check"]).status, box.extgen(["check"]).status]).toEqual([0, 0]);
});

test("diff compares two bare schemas, or their definitions", () => {
  const box = sandbox({
    "a.json": OLD,
    "b.json": BROKEN,
    "c.json": { $defs: { A: OLD } },
    "d.json": { $defs: { A: BROKEN } },
  });
  expect(box.extgen(["diff", "a.json", "a.json"]).status).toBe(0);
  for (const [before, after] of [
    ["a.json", "b.json"],
    ["c.json", "d.json"],
  ]) {
    const { status, stdout } = box.extgen(["diff", before, after, "--format", "json"]);
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      { ok: false, findings: [{ rule: "field-removed", file: after }] },
    ]);
  }
});

describe("what can't run exits with 2, and shows no stack trace", () => {
  const box = repository({ [FILE]: spec({ client: { type: "text" } }), "empty/notes.md": "# Notes" });
  test.each([
    [["generate", "--name", "pkg"], `${FILE}:9`],
    [["check", "--against", "nowhere"], "nowhere"],
    [["lint", "spces"], "spces does not exist"],
    [["lint", "empty"], "No extension spec"],
    [["generate", "--name", "pkg", "--out", ""], "--out is empty"],
    [["accept", "--reason", " "], "needs a reason"],
    [["generate", "--format", "xml"], "xml"],
    [["diff", "empty", FILE], "empty is not a file"],
    [["explain", "field-remove"], "field-removed"],
    [["frobnicate"], "unknown command"],
  ])("%j", (args, text) => {
    const { status, stdout, stderr } = box.extgen(args);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(text);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test("SARIF has a failed invocation, and no list of results", () => {
    const { status, stdout } = box.extgen(["check", "--against", "nowhere", "--format", "sarif"]);
    const [{ invocations, results }] = JSON.parse(stdout).runs;
    expect([status, invocations[0].executionSuccessful, results]).toEqual([2, false, undefined]);
  });

  test("JSON is still alone on stdout", () => {
    const inspected = box.extgen(["inspect", "empty", "--format", "json"]);
    expect([inspected.status, JSON.parse(inspected.stdout)]).toMatchObject([
      2,
      { extensions: [], skipped: [{ file: "empty/notes.md" }] },
    ]);
    const generated = box.extgen(["generate", "--name", "pkg", "--format", "json"]);
    expect([generated.status, JSON.parse(generated.stdout)]).toMatchObject([
      2,
      { ok: false, findings: [{ rule: "invalid-schema" }] },
    ]);
  });
});

test("git is started a few times, not once for each file", () => {
  const schemas = (schema) =>
    Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`schemas/${n}.json`, { ...schema, title: `S${n}` }]));
  const box = repository({ ...hundred((n) => ({ server: { $ref: `../schemas/${n}.json` } })), ...schemas(OLD) });
  const { status } = box
    .write(schemas(BROKEN))
    .extgen(["check", "--against", "HEAD"], { env: { GIT_TRACE: box.at(".git/trace") } });
  expect(status).toBe(1);
  expect(box.read(".git/trace").match(/built-in: git/g).length).toBeLessThan(12);
});

describe("past a limit, the refusal is located, under a 512 MB heap and a time cap", () => {
  const block = (json) => `${spec()}\n\`\`\`json settings\n${json}\n\`\`\`\n`;
  const wide = Object.fromEntries(Array.from({ length: LIMITS.schemaNodes + 1 }, (_, n) => [n.toString(36), {}]));
  test.each([
    ["a large file", spec({ body: "x".repeat(LIMITS.fileBytes) })],
    ["nested lists", spec({ body: `${"- ".repeat(20_000)}x` })],
    ["nested quotes", spec({ body: `${">".repeat(50_000)} x` })],
    ["nested JSON", block("[".repeat(100_000))],
    ["a deep schema", block(`${'{"not":'.repeat(200)}{}${"}".repeat(200)}`)],
    ["a wide schema", block(JSON.stringify({ properties: wide }))],
  ])("%s", (_, text) => {
    const options = { env: { NODE_OPTIONS: "--max-old-space-size=512" }, timeout: 60_000 };
    const { status, stderr } = sandbox({ [FILE]: text }).extgen(["generate", "--name", "pkg"], options);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^specs\/search\.md:\d+ {2}error/);
  });
});

describe("a run that is killed midway loses nothing, and the next recovers", () => {
  /** Runs a command that dies at its `count`th rename, which is how each file is put in place. */
  function killedAt(box, count, args) {
    const hook = sandbox({
      "hook.cjs": `const fs = require("node:fs"); const rename = fs.renameSync; let calls = 0;
        fs.renameSync = (...args) => (++calls === ${count} ? process.kill(process.pid, "SIGKILL") : rename(...args));
        require("node:module").syncBuiltinESMExports();`,
    });
    expect(box.extgen(args, { env: { NODE_OPTIONS: `--require ${hook.at("hook.cjs")}` } }).status).toBeNull();
  }

  test.each([1, 30])("generate, at file %i", (count) => {
    const [box, whole] = [sandbox({ [FILE]: spec() }), sandbox({ [FILE]: spec() })];
    killedAt(box, count, ["generate", "--name", "pkg"]);
    for (const each of [box, whole]) expect(each.extgen(["generate", "--name", "pkg"]).status).toBe(0);
    expect(box.snapshot()).toEqual(whole.snapshot());
  });

  test.each([1, 2, 3, 4, 5])("bump, at file %i", (count) => {
    const linking = (body) => spec({ client: { $ref: "a.json" }, body });
    const edited = () =>
      repository({ [FILE]: linking(""), "specs/a.json": OLD }).write({
        [FILE]: linking("Edited."),
        "specs/a.json": BROKEN,
      });
    const [box, whole] = [edited(), edited()];
    killedAt(box, count, ["bump", ID]);
    for (const each of [box, whole]) expect(each.extgen(["bump", ID]).status).toBe(0);
    expect(box.snapshot()).toEqual(whole.snapshot());
  });
});

test("--watch survives a broken save, and picks up new and deleted specs and linked files", async () => {
  const box = sandbox({ [FILE]: spec({ client: OLD }) });
  const child = spawn(process.execPath, [process.env.EXTGEN_BIN, "generate", "--name", "pkg", "--watch"], {
    cwd: box.root,
    env: ENV,
  });
  let errors = "";
  child.stderr.on("data", (chunk) => {
    errors += chunk;
  });
  const eventually = (assertion) => vi.waitFor(assertion, { timeout: 30_000 });
  const types = () => box.read("generated/extensions/search.d.ts");
  try {
    await eventually(() => expect(errors).toContain("Watching"));
    box.write({ [FILE]: spec({ client: { $ref: "../schemas/later.json" } }) });
    await eventually(() => expect(errors).toContain("dangling-ref"));
    expect(types()).toContain("limit?");
    box.write({ "schemas/later.json": object({ later: STRING }) });
    await eventually(() => expect(types()).toContain("later?"));

    // As editors save: a new file, renamed over the old one.
    for (const name of ["first", "second"]) {
      renameSync(
        box.write({ "saving.tmp": object({ [name]: STRING }) }).at("saving.tmp"),
        box.at("schemas/later.json"),
      );
      await eventually(() => expect(types()).toContain(`${name}?`));
    }
    for (const _ of [1, 2]) {
      box.write({ "specs/new/other.md": spec({ id: "com.example/other" }) });
      await eventually(() => expect(box.has("generated/extensions/other.js")).toBe(true));
      box.write({ "specs/new": null });
      await eventually(() => expect(box.has("generated/extensions/other.js")).toBe(false));
    }
    for (const name of ["before", "after"]) {
      box.write({ "specs/new/other.md": spec({ id: "com.example/other", client: object({ [name]: STRING }) }) });
      await eventually(() => expect(box.read("generated/extensions/other.d.ts")).toContain(`${name}?`));
      renameSync(box.at("specs"), box.at(name));
      await eventually(() =>
        expect(errors.split("No extension spec").length).toBeGreaterThan(name === "before" ? 1 : 2),
      );
      cpSync(box.at(name), box.at("specs"), { recursive: true });
      await setTimeout(300);
    }
    box.write({ "extgen.config.json": { package: { version: "3.0.0" } } });
    await eventually(() => expect(box.read("generated/package.json")).toContain("3.0.0"));
  } finally {
    child.kill();
    await once(child, "close");
  }
});
