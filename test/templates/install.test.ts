import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { Client as Client132 } from "@modelcontextprotocol/sdk/client/index.js";
import { Server as Server132 } from "@modelcontextprotocol/sdk/server/index.js";
import { McpServer as McpServer132 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { CallToolRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { McpServer, Server } from "@modelcontextprotocol/server";
import { Client as Client24 } from "mcp-client-2.4";
import { Client as Client128 } from "mcp-sdk-1.28/client/index.js";
import { McpServer as McpServer128 } from "mcp-sdk-1.28/server/mcp.js";
import { Client as Client129 } from "mcp-sdk-1.29/client/index.js";
import { McpServer as McpServer129 } from "mcp-sdk-1.29/server/mcp.js";
import { McpServer as McpServer24, Server as Server24 } from "mcp-server-2.4";
import { serveStdio as serveStdio24 } from "mcp-server-2.4/stdio";
import { describe, expect, test } from "vitest";
import { CLIENTS, connect, declaring, INFO, linkedTo, MODERN, refusal, toolText } from "./support/connect.js";
import { addTools, searchOptions } from "./support/search-server.mjs";
import { SPECS, sdkProject, spec } from "./support/specs.js";

const project = sdkProject();
const { load } = await project.generate(SPECS);
const [search, audit] = [await load("search"), await load("audit")];

const SETTINGS = { formats: ["md"] };

function installed(extension, target, options) {
  extension.install(target, options);
  return target;
}

/** Installs before the first tool is registered, when the SDK has no `tools/call` handler yet. */
const mcpServer = (Class) => (options) => addTools(installed(search, new Class(INFO), options), search);

const lowLevel = (Class, callTool) => (options) => {
  const server = new Class(INFO, { capabilities: { tools: {} } });
  server.setRequestHandler(callTool, (_request, ctx) => ({
    content: [{ type: "text", text: search.clientSupport(server, ctx).status }],
  }));
  return installed(search, server, options);
};

describe.each([
  ["McpServer 1.29", mcpServer(McpServer129)],
  ["McpServer 1.32", mcpServer(McpServer132)],
  ["McpServer 2.4", mcpServer(McpServer24)],
  ["McpServer 2.6", mcpServer(McpServer)],
  ["Server 1.32", lowLevel(Server132, CallToolRequestSchema)],
  ["Server 2.4", lowLevel(Server24, "tools/call")],
  ["Server 2.6", lowLevel(Server, "tools/call")],
])("install on %s", (_name, create) => {
  test.each([
    ["1.29", Client129],
    ["1.32", Client132],
    ["2.4", Client24],
    ["2.6", Client],
  ])("exchanges requests and notifications both ways with Client %s", async (_version, Class) => {
    const heard = [];
    const handlers = {
      "search/opened": ({ hit }, { peer }) => heard.push([hit, peer]),
      "search/query": async ({ q }, { notify, ctx, signal }) => {
        await notify("search/found", { count: 2 });
        const { ok } = await search.call(server, "search/confirm", { q }, { ctx });
        return { hits: [`${ok} ${signal.aborted}`] };
      },
    };
    const server = create(searchOptions({ handlers }));
    const client = installed(search, new Class(INFO), {
      settings: SETTINGS,
      handlers: { "search/found": ({ count }) => heard.push(count), "search/confirm": ({ q }) => ({ ok: q === "x" }) },
    });
    await connect(client, await linkedTo(server));

    expect(search.serverSupport(client)).toEqual({ status: "supported", settings: { limit: 5 } });
    expect(await toolText(client, "status")).toBe("supported");
    expect(await search.call(client, "search/query", { q: "x" })).toEqual({ hits: ["true false"] });
    expect(await search.notify(client, "search/opened", { hit: "a" })).toBe(true);
    await expect.poll(() => heard).toEqual([2, ["a", SETTINGS]]);
  });

  test.each([
    ["absent", {}],
    ["invalid", declaring({ [search.id]: {} })],
  ])("refuses what needs the extension when it is %s", async (status, options) => {
    const client = await connect(CLIENTS.v1(options), await linkedTo(create(searchOptions())));
    expect(await toolText(client, "status")).toBe(status);
    await expect(toolText(client, "rich")).rejects.toMatchObject(refusal(search.id));
    await expect(search.call(client, "search/query", { q: "x" })).rejects.toMatchObject(refusal(search.id));
  });

  test("fallback reject refuses at initialize", async () => {
    const transport = () => linkedTo(installed(audit, create(searchOptions()), { settings: {} }));
    await expect(connect(new Client(INFO), await transport())).rejects.toMatchObject(refusal(audit.id));
    const client = await connect(new Client(INFO, declaring({ [audit.id]: { tenant: "a" } })), await transport());
    expect(await toolText(client, "status")).toBe("absent");
  });
});

test("2.4 works in the modern era", async () => {
  const open = (client) => {
    const [clientEnd, transport] = InMemoryTransport.createLinkedPair();
    serveStdio24(() => mcpServer(McpServer24)(searchOptions()), { transport });
    return connect(client, clientEnd);
  };
  const capable = await open(installed(search, new Client24(INFO, MODERN), { settings: SETTINGS }));
  expect((await search.call(capable, "search/query", { q: "x" })).hits).toEqual(["x", "md"]);
  await expect(toolText(await open(new Client24(INFO, MODERN)), "rich")).rejects.toMatchObject(refusal(search.id));
});

describe("an SDK that ignores the extensions option", () => {
  const ignored = /which this SDK ignored.*install\(/;

  test.each([
    ["McpServer 1.32", McpServer132],
    ["McpServer 2.4", McpServer24],
  ])("is exposed by clientSupport on %s", async (_name, Class) => {
    const server = addTools(new Class(INFO, { extensions: [search.server(searchOptions())] }), search);
    expect(await toolText(await connect(new Client(INFO), await linkedTo(server)), "status")).toMatch(ignored);
  });

  test("is exposed on the low-level Server", () => {
    const server = new Server(INFO, { extensions: [search.server(searchOptions())] });
    expect(() => search.clientSupport(server, {})).toThrow(ignored);
  });

  test.each([Client132, Client24])("is exposed by serverSupport and call", async (Class) => {
    const client = new Class(INFO, { extensions: [search.client({ settings: SETTINGS })] });
    expect(() => search.serverSupport(client)).toThrow(ignored);
    await expect(search.call(client, "search/query", { q: "x" })).rejects.toThrow(ignored);
  });
});

describe("SDK 1.28, which drops capabilities.extensions", () => {
  test("says so as a server", async () => {
    const client = installed(search, new Client(INFO), { settings: SETTINGS });
    const transport = await linkedTo(mcpServer(McpServer128)(searchOptions()));
    await expect(connect(client, transport)).rejects.toThrow(/this server.*before 1\.29/);
  });

  test("says so as a client", async () => {
    const client = installed(search, new Client128(INFO), { settings: SETTINGS });
    await expect(connect(client, await linkedTo(new McpServer(INFO)))).rejects.toThrow(/this client.*before 1\.29/);
  });
});

test("install refuses a second time, after connecting, and on the wrong object", async () => {
  const server = mcpServer(McpServer)(searchOptions());
  expect(() => search.install(server, searchOptions())).toThrow(/already/);
  await connect(new Client(INFO), await linkedTo(server));
  expect(() => audit.install(server, { settings: {} })).toThrow(/after connecting/);
  expect(() => search.install({}, searchOptions())).toThrow("Expected the MCP SDK's McpServer, Server or Client.");
  expect(() => new Client(INFO, { extensions: [search.server(searchOptions())] })).toThrow(/McpServer or Server/);
});

test("says that SDK 1 keeps the methods of its own tasks", async () => {
  const blocks = { "params=tasks/get": { type: "object" }, "result=tasks/get": { type: "object" } };
  const { load } = await project.generate({ "specs/jobs.md": spec("com.example/jobs", blocks) }, "jobs");
  const options = { settings: {}, handlers: { "tasks/get": () => ({}) } };
  const jobs = await load("jobs");
  expect(() => jobs.install(new McpServer132(INFO), options)).toThrow("Use SDK 2");
  expect(() => jobs.install(new McpServer(INFO), options)).not.toThrow();
});
