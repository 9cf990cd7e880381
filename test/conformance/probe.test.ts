import { readFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { McpServer } from "@modelcontextprotocol/server";
import { describe, expect, test } from "vitest";
import { probe } from "../../generator/conformance/probe.js";
import { probeReport } from "../../generator/report/probing.js";
import { readSpecs } from "../support/read-specs.js";
import { ROOT } from "../support/sandbox.js";
import { CLIENTS, connect, INFO, listen, refusal, sessionUrl, statelessUrl } from "../templates/support/connect.js";
import { dataUri, PNG } from "../templates/support/images.js";
import { searchServer } from "../templates/support/search-server.mjs";
import { SPECS, sdkProject, spec } from "../templates/support/specs.js";
import { isRunning, scripted } from "./support/processes.js";

const project = sdkProject();
const { root, load } = await project.generate(SPECS);
const modules = { search: await load("search"), audit: await load("audit") };
const specs = await readSpecs({
  ...SPECS,
  "specs/billing.md": spec("com.example/billing", {}, { fallback: "reject" }),
});

const [SEARCH, AUDIT, BILLING] = ["search", "audit", "billing"].map((name) => `com.example/${name}`);
const run = (target, options = {}) =>
  probe(target instanceof URL ? { url: target, headers: {} } : { command: target }, {
    specs,
    timeout: 120_000,
    ...options,
  });
const served = ({ eras }) => eras.filter(({ served }) => served).map(({ era }) => era);
const said = ({ findings }) => findings.map(({ rule, message }) => `${rule}: ${message}`);

describe("a server with generated plugins", () => {
  const factory = (variant) => () => searchServer(McpServer, modules, variant);
  const stdio = (variant) => [process.execPath, join(ROOT, "test/templates/support/stdio-server.mjs"), root, variant];

  test.each([
    ["stdio", () => stdio("core"), ["legacy", "modern"], [SEARCH]],
    ["stateless HTTP", () => statelessUrl(factory("core")), ["legacy", "modern"], [SEARCH]],
    ["stateless HTTP, mandatory", () => statelessUrl(factory("reject")), ["legacy", "modern"], [AUDIT, SEARCH]],
    ["session HTTP, mandatory", () => sessionUrl(factory("reject")), ["legacy"], [AUDIT, SEARCH]],
  ])("passes on %s", async (_name, target, eras, ids) => {
    const result = await run(await target());
    expect([said(result), served(result)]).toEqual([[], eras]);
    expect(result.advertised).toMatchObject(ids.map((id) => ({ id, eras, hasSpec: true })));
  });

  test("is listed without specs, with a warning for what couldn't be seen", async () => {
    const report = probeReport(await run(await statelessUrl(factory("reject")), { specs: [] }));
    expect(report).toMatchObject({ ok: true, summary: "2 of 2 eras served, 2 advertised, 0 checked against a spec" });
    expect(new Set(report.findings.map(({ rule }) => rule))).toEqual(new Set(["probe-incomplete"]));
    expect(report.notes[1]).toContain('com.example/search  {"limit":5}  (modern only; no spec given)');
  });
});

const TOOL = { name: "find", inputSchema: { type: "object" } };
const page = (tools, nextCursor) => ({ resultType: "complete", ttlMs: 0, cacheScope: "private", tools, nextCursor });
const listing = (result) => ({ answer: ({ method, params }) => method === "tools/list" && { result: result(params) } });

/** An HTTP server of both eras. `answer` may return a `result` or an `error`, with a `status`, or `silent`, in place of the usual. */
async function mock({ extensions = { [SEARCH]: {} }, icons, answer = () => undefined }) {
  const methods = new Set();
  const url = await listen(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const { id, method, params } = await json(request);
    if (id === undefined) return methods.add(method) && response.writeHead(202).end();
    methods.add(method);
    const capabilities = params?.capabilities ?? params?._meta?.["io.modelcontextprotocol/clientCapabilities"];
    const lacks = (id) => capabilities !== undefined && !capabilities.extensions?.[id];
    const opening = { protocolVersion: "2025-11-25", supportedVersions: ["2026-07-28"], serverInfo: INFO };
    const usual = { ...opening, capabilities: { tools: {}, extensions }, ...page([{ ...TOOL, icons }]) };
    const { status = 400, ...reply } = answer({ method, params, lacks }) || { result: usual };
    if (reply.silent) return;
    response.writeHead(reply.error ? status : 200, { "content-type": "application/json" });
    response.end(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
  });
  return { url, methods };
}

const refusing =
  (id, error, status) =>
  ({ method, lacks }) =>
    method !== "server/discover" && lacks(id) && { error, status };
const auditing = (answer) => ({ extensions: { [AUDIT]: {} }, answer });
const svg = (content) => dataUri("image/svg+xml", `<svg ${content}</svg>`);

test.each([
  [{ extensions: { [SEARCH]: { limit: "5" } } }, /^advertised-settings-invalid: .*\{"limit":"5"\}, \/limit must/],
  [{ extensions: { [SEARCH]: true } }, /^malformed-advertisement: The settings are true/],
  [{ extensions: { [SEARCH]: {}, search: {} } }, /^malformed-advertisement: "search" is not an identifier/],
  [{ extensions: [SEARCH] }, /^malformed-advertisement: .* not an object|^nothing-advertised/],
  [{ extensions: { "org.other/x": {} } }, /^nothing-advertised/],
  [{ answer: refusing(SEARCH, refusal(SEARCH)) }, /^fallback-not-honoured: The fallback is core/],
  [auditing(), /^fallback-not-honoured: The fallback is reject/],
  [auditing(refusing(AUDIT, { code: -32021 })), /^malformed-refusal: .* names nothing/],
  [auditing(refusing(AUDIT, { code: -32021, data: { requiredCapabilities: { extensions: [AUDIT] } } })), /not a map/],
  [auditing(refusing(AUDIT, { code: -32600, message: "no" })), /^malformed-refusal: .* not with -32021: .*-32600/],
  [
    auditing(refusing(AUDIT, refusal(AUDIT), 200)),
    /^malformed-refusal: .* status 200, not 400\. \(Only in the modern era\.\)$/,
  ],
  [
    auditing(({ lacks }) => lacks(AUDIT) && { error: refusal(AUDIT) }),
    /^malformed-refusal: server\/discover is refused/,
  ],
  [{ answer: ({ method }) => method === "tools/list" && { error: { code: -32603 } } }, /^request-failed: tools\/list/],
  [listing(() => page([], "again")), /^request-failed: .* never ends/],
  [listing(({ cursor }) => (cursor === "" ? page([{ ...TOOL, icons: 1 }]) : page([], ""))), /^malformed-icon/],
  [
    { icons: [{ src: dataUri("image/png", PNG), sizes: "24x24" }] },
    /^malformed-icon: Icon 1 of the tool "find" .* sizes/,
  ],
  [{ icons: { src: "https://mcp.example/a.png" } }, /^malformed-icon: The icons field/],
  [{ icons: [{ src: "file:///a.png" }] }, /^unsafe-icon/],
  [{ icons: [{ src: "https://cdn.example/a.png" }] }, /^unsafe-icon: .* not the server's origin/],
  [{ icons: [{ src: dataUri("image/png", "<html>") }] }, /^unsafe-icon: .* bytes are not image\/png/],
  [{ icons: [{ src: svg('onload="run()">') }] }, /^unsafe-icon: .* SVG with script/],
  [{ icons: [{ src: dataUri("image/bmp", "BM") }] }, /^unusable-icon/],
])("finds the fault of %j", async (server, expected) => {
  const findings = said(await run((await mock(server)).url));
  expect(findings).not.toEqual([]);
  for (const finding of findings) expect(finding).toMatch(expected);
});

test.each([
  ["v2 legacy", listing(() => page(null)), "/tools must be of type array, but is null"],
  ["v2 legacy", listing(() => page([TOOL], null)), "/nextCursor must be of type string"],
  ["v2 legacy", listing(() => page([{ name: "a" }, { name: "b" }])), '/tools/0 must have the field "inputSchema"'],
  ["v2 legacy", listing(() => page([{ ...TOOL, description: null }])), "/tools/0/description must be"],
  ["v2 modern", listing(() => ({ ...page([]), ttlMs: undefined })), 'must have the field "ttlMs"'],
])("fails a list that a %s SDK client refuses (%#)", async (client, server, message) => {
  const { url } = await mock(server);
  expect((await run(url)).findings).toMatchObject([
    { rule: "malformed-result", message: expect.stringContaining(message) },
  ]);
  const connected = await connect(CLIENTS[client](), new StreamableHTTPClientTransport(url));
  await expect(connected.listTools()).rejects.toThrow();
});

test("fails capabilities that an SDK client refuses", async () => {
  const result = { protocolVersion: "2025-11-25", serverInfo: INFO, capabilities: { resources: null } };
  const { url } = await mock({ answer: ({ method }) => method === "initialize" && { result } });
  expect(said(await run(url, { specs: [] }))).toEqual([
    expect.stringMatching(/^malformed-result: .*\/capabilities\/resources must be of type object/),
  ]);
  await expect(connect(CLIENTS["v2 legacy"](), new StreamableHTTPClientTransport(url))).rejects.toThrow();
});

test("warns, and doesn't fail, where it stops reading a long list", async () => {
  expect((await run(scripted("endless"), { specs: [] })).findings).toMatchObject([
    { level: "warning", message: "Only the first 1000 pages of tools/list were checked." },
  ]);
});

test("sees a mandatory extension that isn't enforced behind one that is", async () => {
  const { url } = await mock({ extensions: { [AUDIT]: {}, [BILLING]: {} }, answer: refusing(AUDIT, refusal(AUDIT)) });
  expect((await run(url)).findings).toMatchObject([
    { rule: "fallback-not-honoured", id: BILLING, file: "specs/billing.md" },
  ]);
});

test("reads every page, passes sound icons, and sends nothing but openings and lists", async () => {
  const icons = [
    { src: svg("><path/>") },
    { src: dataUri("image/png", PNG) },
    { src: "https://mcp.example/a.png" },
    { src: 5 },
  ];
  const answer = ({ method, params }) => method === "tools/list" && !params.cursor && { result: page([], "2") };
  const { url, methods } = await mock({ icons, answer });
  expect(said(await run(url, { origin: "https://mcp.example" }))).toEqual([
    expect.stringMatching(/^malformed-icon: Icon 4/),
  ]);
  expect([...methods]).toEqual(["initialize", "notifications/initialized", "tools/list", "server/discover"]);
});

describe("a server that can't be probed", () => {
  test.each([
    [401, {}, /HTTP 401; pass credentials with --header/],
    [307, { location: "/elsewhere" }, /redirects to \/elsewhere/],
    [200, {}, /HTTP 200 without a JSON-RPC message/],
  ])("answers HTTP %i", async (status, headers, message) => {
    const url = await listen((_request, response) => response.writeHead(status, headers).end('{"error":{"code":1}}'));
    await expect(run(url)).rejects.toThrow(message);
  });

  test("is missing, or crashes", async () => {
    await expect(run([join(project.root, "no-such-program")])).rejects.toThrow(/could not be started|exited/);
    await expect(run(scripted("crash"))).rejects.toThrow("it exited with code 3 after printing: Missing API key");
  });

  test("never answers, and is ended with its children though it ignores SIGTERM", async () => {
    const pidFile = join(project.root, "pids");
    await expect(run(scripted("stubborn", pidFile), { timeout: 2000 })).rejects.toThrow(
      "did not finish answering in 2 s",
    );
    await expect.poll(() => JSON.parse(readFileSync(pidFile, "utf8")).map(isRunning)).toEqual([false, false]);
  });
});

test("a legacy server that ignores server/discover passes", async () => {
  const { url } = await mock({ answer: ({ method }) => method === "server/discover" && { silent: true } });
  const result = await run(url, { timeout: 4000 });
  expect([said(result), result.eras[1]]).toEqual([
    [],
    { era: "modern", served: false, reason: "it did not answer in time" },
  ]);
});
