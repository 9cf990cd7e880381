import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { isRunning, scripted } from "../conformance/support/processes.js";
import { ROOT, sandbox } from "../support/sandbox.js";
import { listen } from "../templates/support/connect.js";
import { SPECS } from "../templates/support/specs.js";

const EXAMPLE_SERVER = join(ROOT, "node_modules/@modelcontextprotocol/server-basic-vanillajs/dist/index.js");

test("passes on a published MCP Apps server", () => {
  const args = ["probe", "specs/ui.md", "--format", "json", "--", process.execPath, EXAMPLE_SERVER, "--stdio"];
  const { status, stdout } = sandbox().extgen(args, { cwd: ROOT });
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { ok: true, eras: [{ served: true }, { served: false }] }]);
});

test("fails on a wrong server, at the spec's line", () => {
  const { status, stdout } = sandbox(SPECS).extgen(["probe", "--", ...scripted("wrong")]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^specs\/search\.md:\d+ {2}error {2}advertised-settings-invalid$/m);
  expect(stdout).toContain('com.example/search  {"limit":"many"}');
  expect(stdout).toContain("probe failed: 1 of 2 eras served, 2 advertised, 1 checked against a spec");
});

test("checks what it can without specs", () => {
  const { status, stdout } = sandbox().extgen(["probe", "--format=json", "--", ...scripted("wrong")]);
  const rules = JSON.parse(stdout).findings.map(({ rule }) => rule);
  expect([status, rules]).toEqual([1, ["malformed-advertisement", "unsafe-icon"]]);
});

test("sends --header to a URL", async () => {
  const seen = new Set();
  const url = await listen((request, response) => {
    seen.add(request.headers.authorization);
    response.writeHead(403).end();
  });
  const args = [process.env.EXTGEN_BIN, "probe", url.href, "--header", "Authorization: Bearer test"];
  const probing = promisify(execFile)(process.execPath, args, { cwd: sandbox().root });
  await expect(probing).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining("HTTP 403") });
  expect([...seen]).toEqual(["Bearer test"]);
});

test.each([
  [["node", "server.js"], "Name one server"],
  [["--timeout", "soon", "--", "node"], "number of seconds"],
  [["--header", "A: b", "--", "node"], "--header is for a URL"],
  [["spces", "--", "node"], "spces does not exist"],
  [["--", ...scripted("crash")], "Missing API key"],
])("can't run with %j", (args, message) => {
  const { status, stderr } = sandbox().extgen(["probe", ...args]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test.skipIf(process.platform === "win32")("ends the server when it is interrupted", async () => {
  const box = sandbox();
  const args = [process.env.EXTGEN_BIN, "probe", "--", ...scripted("stubborn", box.at("pids"))];
  const extgen = spawn(process.execPath, args, { cwd: box.root, stdio: "ignore" });
  const running = () => JSON.parse(box.read("pids")).map(isRunning);
  await expect.poll(running, { timeout: 25_000 }).toEqual([true, true]);
  extgen.kill("SIGINT");
  expect(await once(extgen, "exit")).toEqual([null, "SIGINT"]);
  await expect.poll(running, { timeout: 25_000 }).toEqual([false, false]);
});
