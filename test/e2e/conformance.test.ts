import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { isRunning, notesCommand, scripted } from "../conformance/support/processes.js";
import { NOTES_CALLS, notesSpec } from "../conformance/support/specs.js";
import { fencesIn } from "../support/manual.js";
import { sandbox } from "../support/sandbox.js";

const project = () =>
  sandbox({ "specs/notes.md": notesSpec(), "extgen.config.json": JSON.stringify({ test: { calls: NOTES_CALLS } }) });
const MOCK = [process.execPath, process.env.EXTGEN_BIN, "mock"];

test("passes on the mock over stdio, and says what it did and left", () => {
  const { status, stdout } = project().extgen(["test", "--", ...MOCK]);
  expect(stdout).toMatch(/No check covers 1 of the 4 requirements.*\n.*may have changed the server's data/);
  expect(stdout).toMatch(/test passed: \d+ checks passed, 0 failed, 0 unreached \(seed 1\)/);
  expect(status).toBe(0);
});

test.each(["text", "json", "github", "markdown", "sarif"])(
  "fails with the request and the spec's place as %s",
  (format) => {
    const { status, stdout } = project().extgen(["test", "--format", format, "--", ...notesCommand("ignores maximum")]);
    expect(status).toBe(1);
    for (const words of ["invalid-request-accepted", "specs/notes.md", "Request: notes/search", "Reply: "])
      expect(stdout).toContain(words);
  },
);

test("refuses a URL that is not on this machine before it reads or connects", () => {
  // The sandbox has no specs, so a run that got past the refusal would stop there, with another message.
  const { status, stderr } = sandbox().extgen(["test", "https://mcp.example.invalid/mcp"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("--allow-remote")]);
});

test.each([
  [["test"], "Name one server"],
  [["test", "--seed", "x", "--", "node"], "whole number"],
  [["mock", "--port", "70000"], "whole number"],
])("can't run with %j", (args, message) => {
  const { status, stderr } = project().extgen(args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("stops at the time limit, and leaves no process", async () => {
  const box = project();
  const { status, stderr } = box.extgen(["test", "--timeout", "3", "--", ...scripted("stubborn", box.at("pids"))]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("did not finish answering in 3 s")]);
  await expect.poll(() => JSON.parse(box.read("pids")).map(isRunning)).toEqual([false, false]);
});

test("the mock serves HTTP, and prints a client's mistake with the spec's line", async () => {
  const box = project();
  const mock = spawn(MOCK[0], [...MOCK.slice(1), "--port", "0"], { cwd: box.root });
  onTestFinished(() => void mock.kill());
  let printed = "";
  mock.stderr.on("data", (text) => (printed += text));
  const [url] = /http:\S+/.exec(await once(mock.stdout, "data"));
  const testing = spawn(MOCK[0], [MOCK[1], "test", url], { cwd: box.root, stdio: "ignore" });
  expect(await once(testing, "exit")).toEqual([0, null]);
  await expect
    .poll(() => printed)
    .toMatch(/^specs\/notes\.md:\d+ {2}error {2}client-mistake\n.*at most 50, but is 51.*\n +\d+ \| "limit"/m);
});

test("the manual's spec passes against the mock", () => {
  const fences = fencesIn("docs/conformance.md");
  const codeOf = (language) => fences.find(({ info }) => info === language).code;
  const box = sandbox({ "specs/notes.md": codeOf("md"), "extgen.config.json": codeOf("json") });
  const { stdout } = box.extgen(["test", "--format", "json", "--", ...MOCK]);
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, findings: [], checks: { unreached: 0 } });
});
