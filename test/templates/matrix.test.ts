import { fileURLToPath } from "node:url";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { StdioClientTransport as V1Stdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as V1Http } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { McpServer } from "@modelcontextprotocol/server";
import { describe, expect, test } from "vitest";
import {
  CLIENTS,
  connect,
  declaring,
  inMemory,
  refusal,
  sessionUrl,
  statelessUrl,
  toolText,
} from "./support/connect.js";
import { searchServer } from "./support/search-server.mjs";
import { SPECS, sdkProject } from "./support/specs.js";

const project = sdkProject();
const { root, load } = await project.generate(SPECS);
const [search, audit] = [await load("search"), await load("audit")];

const factory = (variant) => () => searchServer(McpServer, { search, audit }, variant);
const http = (kind, url) => new (kind === "v1" ? V1Http : StreamableHTTPClientTransport)(url);
const STDIO_SERVER = fileURLToPath(new URL("support/stdio-server.mjs", import.meta.url));

const TRANSPORTS = {
  memory: (_kind, variant) => inMemory(factory(variant)),
  stdio: (kind, variant) =>
    new (kind === "v1" ? V1Stdio : StdioClientTransport)({
      command: process.execPath,
      args: [STDIO_SERVER, root, variant],
    }),
  "session HTTP": async (kind, variant) => http(kind, await sessionUrl(factory(variant))),
  "stateless HTTP": async (kind, variant) => http(kind, await statelessUrl(factory(variant))),
};

// The modern era has no sessions.
const PAIRINGS = Object.keys(TRANSPORTS)
  .flatMap((transport) => Object.keys(CLIENTS).map((kind) => [transport, kind]))
  .filter(([transport, kind]) => !(transport === "session HTTP" && kind === "v2 modern"));

function clientWith(kind, extension, options) {
  if (kind !== "v1") return CLIENTS[kind]({ extensions: [extension.client(options)] });
  const client = CLIENTS.v1();
  extension.install(client, options);
  return client;
}

describe.each(PAIRINGS)("%s, %s client", (transport, kind) => {
  const open = async (client, variant = "core") => connect(client, await TRANSPORTS[transport](kind, variant));
  const isUnknown = transport === "stateless HTTP" && kind !== "v2 modern";

  test("supported", async () => {
    const found = [];
    const handlers = { "search/found": ({ count }, { peer }) => found.push([count, peer]) };
    const client = await open(clientWith(kind, search, { settings: { formats: ["md"] }, handlers }));

    expect(search.serverSupport(client)).toEqual({ status: "supported", settings: { limit: 5 } });
    expect(await toolText(client, "status")).toBe(isUnknown ? "unknown" : "supported");
    expect(await toolText(client, "either")).toBe(isUnknown ? "plain unknown" : "enhanced md");
    if (isUnknown) await expect(toolText(client, "rich")).rejects.toThrow("call(), which carries the declaration");
    else expect(await toolText(client, "rich")).toBe("rich");
    const called = async (name) => (await search.call(client, "tools/call", { name })).content[0].text;
    expect([await called("rich"), await called("either")]).toEqual(["rich", "enhanced md"]);
    // Asking for progress puts `_meta` into params whose schema is closed.
    const { hits } = await search.call(client, "search/query", { q: "notify" }, { onprogress() {} });
    expect(hits).toEqual(["notify", "md"]);
    await expect.poll(() => found).toEqual([[1, { limit: 5 }]]);
    await expect(search.call(client, "search/query", { q: "wrong" })).rejects.toMatchObject({ code: -32603 });
  });

  test.each([
    ["absent", {}],
    ["invalid", declaring({ [search.id]: { formats: "md" } })],
  ])("%s", async (status, options) => {
    const client = await open(CLIENTS[kind](options));

    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["status", "rich", "either"]);
    expect(await toolText(client, "either")).toBe(`plain ${isUnknown ? "unknown" : status}`);
    const query = () => search.call(client, "search/query", { q: "x" });
    await expect(toolText(client, "rich")).rejects.toMatchObject(refusal(search.id));
    await expect(search.call(client, "tools/call", { name: "rich" })).rejects.toMatchObject(refusal(search.id));
    if (isUnknown && status === "absent") expect((await query()).hits).toEqual(["x", "unknown peer"]);
    else await expect(query()).rejects.toMatchObject(refusal(search.id));
  });

  test("fallback reject: supported", async () => {
    const client = await open(clientWith(kind, audit, { settings: { tenant: "a" } }), "reject");
    expect((await client.listTools()).tools).toHaveLength(3);
  });

  test.each([
    ["absent", {}],
    ["invalid", declaring({ [audit.id]: { tenant: 1 } })],
  ])("fallback reject: %s", async (_status, options) => {
    const opening = open(CLIENTS[kind](options), "reject");
    if (kind !== "v2 modern") return expect(opening).rejects.toMatchObject(refusal(audit.id));
    const client = await opening;
    expect(audit.serverSupport(client).status).toBe("supported");
    await expect(client.listTools()).rejects.toMatchObject(refusal(audit.id));
    await expect(toolText(client, "status")).rejects.toMatchObject(refusal(audit.id));
  });
});
