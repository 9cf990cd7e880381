import { Client } from "@modelcontextprotocol/client";
import { McpServer } from "@modelcontextprotocol/server";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import {
  CLIENTS,
  connect,
  declaring,
  INFO,
  inMemory,
  linkedTo,
  refusal,
  stateless,
  statelessUrl,
  toolText,
} from "./support/connect.js";
import { addTools, searchOptions } from "./support/search-server.mjs";
import { AUDIT, closed, SEARCH_BLOCKS, SPECS, sdkProject, spec } from "./support/specs.js";

const project = sdkProject();
const first = await project.generate(SPECS);
const [search, audit] = [await first.load("search"), await first.load("audit")];

// A key under the protocol's prefix can be an official extension's own.
const TRACE = "io.modelcontextprotocol/trace";
const second = await project.generate(
  {
    "specs/search.md": spec("com.example/search-v2", {
      ...SEARCH_BLOCKS,
      "params=search/query": closed({ text: { type: "string" } }),
    }),
    "specs/audit.md": AUDIT.replace("com.example/audit", "com.example/audit-v2"),
    "specs/jobs.md": spec("org.other/jobs", {
      "params=tasks/update": closed({
        inputResponses: { type: "object" },
        _meta: closed({ [TRACE]: { type: "string" } }),
      }),
      "result=jobs/run": { type: "object", required: ["resultType"], properties: { resultType: { type: "string" } } },
      "result=tasks/update": closed({ resultType: { const: "complete" }, seen: { type: "object" } }),
    }),
  },
  "other-extensions",
);
const [searchV2, auditV2, jobs] = await Promise.all(["search-v2", "audit-v2", "jobs"].map(second.load));

const SETTINGS = { formats: ["md"] };
const CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities";
const declaration = { _meta: { [CAPABILITIES_KEY]: { extensions: { [search.id]: SETTINGS } } } };
const serving =
  (...extensions) =>
  () =>
    addTools(new McpServer(INFO, { extensions }), search);
const searchFactory = (overrides) => serving(search.server(searchOptions(overrides)));
const capable = (kind = "v2 legacy", options = {}) =>
  CLIENTS[kind]({ extensions: [search.client({ settings: SETTINGS, ...options })] });
const raw = (client, method, params) => client.request({ method, params }, z.looseObject({}));

test("nothing is on until it is installed", async () => {
  const client = await connect(new Client(INFO), inMemory(serving()));
  expect(client.getServerCapabilities().extensions).toBeUndefined();
  expect(await toolText(client, "status")).toBe("absent");
  expect(await search.notify(client, "search/opened", { hit: "a" })).toBe(false);
  await expect(search.call(client, "search/query", { q: "x" })).rejects.toThrow("the server did not declare it");
});

describe("options", () => {
  test.each([
    [{ settings: { limit: 1.5 } }, "Invalid server settings for com.example/search: limit must be an integer"],
    [{ settings: { limit: Number.NaN } }, "limit must be an integer"],
    [{ settings: [] }, "must be an object"],
    [{}, "must be an object"],
    [{ settings: {}, handlers: { "search/qeury": () => ({}) } }, 'no method "search/qeury" that a client sends'],
    [{ settings: {}, handlers: { "search/found": () => {} } }, 'no method "search/found" that a client sends'],
    [{ settings: {}, handlers: { "search/query": {} } }, "must be a function"],
    [{ settings: {}, requiredForTools: "rich" }, "must be an array"],
    [{ settings: {}, unknownClients: "deny" }, '"allow" or "reject"'],
  ])("%j is refused at construction", (options, message) => {
    expect(() => search.server(options)).toThrow(message);
  });

  test("settings are copied as JSON", async () => {
    const settings = { limit: 1, note: undefined };
    const factory = searchFactory({ settings });
    settings.limit = 2;
    const client = await connect(new Client(INFO), inMemory(factory));
    expect(search.serverSupport(client).settings).toStrictEqual({ limit: 1 });
  });
});

describe("the client's capabilities", () => {
  test.each([
    ["memory", inMemory],
    ["HTTP", stateless],
  ])("are not remembered from one modern request to the next, on %s", async (_name, transport) => {
    const client = await connect(CLIENTS["v2 modern"](), await transport(searchFactory()));
    expect(await toolText(client, "status", declaration)).toBe("supported");
    expect(await toolText(client, "status")).toBe("absent");
    expect(await toolText(client, "rich", declaration)).toBe("rich");
    await expect(toolText(client, "rich")).rejects.toMatchObject(refusal(search.id));
  });

  test("come from the handshake in a legacy session, whatever a request carries", async () => {
    const client = await connect(new Client(INFO), await linkedTo(searchFactory()()));
    expect(await toolText(client, "status", declaration)).toBe("absent");
  });

  test('being unknown, are refused with unknownClients: "reject"', async () => {
    const client = await connect(capable(), await stateless(searchFactory({ unknownClients: "reject" })));
    expect(await toolText(client, "either")).toBe("plain unknown");
    await expect(toolText(client, "rich")).rejects.toMatchObject(refusal(search.id));
    await expect(raw(client, "search/query", { q: "x" })).rejects.toThrow(/not known on a stateless connection/);
    expect((await search.call(client, "search/query", { q: "x" })).hits).toEqual(["x", "md"]);
  });

  test('being unknown, run a required tool with unknownClients: "allow"', async () => {
    const client = await connect(new Client(INFO), await stateless(searchFactory({ unknownClients: "allow" })));
    expect(await toolText(client, "rich")).toBe("rich");
  });

  test("being absent, give HTTP status 400 in the modern era", async () => {
    const _meta = { "io.modelcontextprotocol/protocolVersion": "2026-07-28", [CAPABILITIES_KEY]: {} };
    const response = await fetch(await statelessUrl(searchFactory()), {
      method: "POST",
      headers: {
        accept: "application/json, text/event-stream",
        "content-type": "application/json",
        "mcp-protocol-version": "2026-07-28",
        "mcp-method": "search/query",
      },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "search/query", params: { q: "x", _meta } }),
    });
    expect([response.status, (await response.json()).error.data]).toEqual([400, refusal(search.id).data]);
  });
});

describe("messages", () => {
  test("params are checked by the sender and by the receiver", async () => {
    const client = await connect(capable(), inMemory(searchFactory()));
    const error = { code: -32602, data: { issues: [{ path: ["q"], message: "must be a string" }] } };
    await expect(search.call(client, "search/query", { q: 1 })).rejects.toMatchObject({
      ...error,
      name: "ExtensionError",
    });
    await expect(raw(client, "search/query", { q: 1 })).rejects.toMatchObject(error);
    await expect(raw(client, "search/query", { q: "x", extra: 1, _meta: {} })).rejects.toMatchObject({ code: -32602 });
    expect((await search.call(client, "search/query", { q: "x", _meta: { mine: 1 } })).hits[0]).toBe("x");
    await expect(search.notify(client, "search/query", { q: "x" })).rejects.toThrow("Send search/query with call()");
  });

  test("a server without the plugin can't slip in a wrong result or wrong settings", async () => {
    const open = async (settings) => {
      const server = new McpServer(INFO, declaring({ [search.id]: settings }));
      server.server.setRequestHandler("search/query", { params: z.object({}) }, () => ({ hits: "none" }));
      return connect(capable(), await linkedTo(server));
    };
    const query = async (settings) => search.call(await open(settings), "search/query", { q: "x" });
    await expect(query({})).rejects.toThrow("Invalid result for search/query: hits must be an array");
    await expect(query({ limit: "5" })).rejects.toThrow("the server's settings are invalid: limit must be an integer");
  });

  test.each(Object.keys(CLIENTS))(
    "fields that the SDK moves or removes reach a schema that has them: %s",
    async (kind) => {
      const handlers = { "tasks/update": ({ inputResponses }) => ({ resultType: "complete", seen: inputResponses }) };
      const client = await connect(
        CLIENTS[kind](declaring({ [jobs.id]: {} })),
        inMemory(serving(jobs.server({ settings: {}, handlers }))),
      );
      const inputResponses = { name: { action: "accept" } };
      const update = (trace) =>
        jobs.call(client, "tasks/update", { inputResponses, _meta: { [TRACE]: trace } }, { onprogress() {} });
      expect(await update("a")).toMatchObject({ resultType: "complete", seen: inputResponses });
      await expect(update(1)).rejects.toThrow(`_meta.${TRACE} must be a string`);
    },
  );

  test("a result keeps the resultType that its handler gave", async () => {
    const plugin = jobs.server({ settings: {}, handlers: { "jobs/run": ({ resultType }) => ({ resultType }) } });
    const client = await connect(new Client(INFO, declaring({ [jobs.id]: {} })), inMemory(serving(plugin)));
    for (const resultType of ["partial", "complete"]) {
      expect(await jobs.call(client, "jobs/run", { resultType })).toEqual({ resultType });
    }
  });

  test("undefined counts as absent on the way out", async () => {
    const handlers = { "search/query": () => ({ hits: [], extra: undefined }) };
    const client = await connect(capable(), inMemory(searchFactory({ handlers })));
    expect(await search.call(client, "search/query", { q: "x", extra: undefined })).toStrictEqual({ hits: [] });
  });

  test("a notification is dropped if it is invalid or its sender lacks the extension", async () => {
    const heard = [];
    const factory = searchFactory({ handlers: { "search/opened": ({ hit }) => heard.push(hit) } });
    for (const [client, hit] of [
      [new Client(INFO), "absent"],
      [capable(), 5],
      [capable(), "valid"],
    ]) {
      await connect(client, inMemory(factory));
      await client.notification({ method: "search/opened", params: { hit } });
      await client.ping();
    }
    expect(heard).toEqual(["valid"]);
  });

  test("a server notifies outside a request only in a session, and only a client with the extension", async () => {
    const counts = [];
    const notify = async (client, transport) => {
      const factory = vi.fn(searchFactory());
      await connect(client, await transport(factory));
      await client.listTools();
      return search.notify(factory.mock.results.at(-1).value, "search/found", { count: 3 });
    };
    const handlers = { "search/found": ({ count }) => counts.push(count) };
    expect(await notify(capable("v2 legacy", { handlers }), inMemory)).toBe(true);
    expect(await notify(new Client(INFO), inMemory)).toBe(false);
    await expect(notify(capable("v2 modern"), inMemory)).rejects.toThrow("pass that request's ctx");
    await expect(notify(capable(), stateless)).rejects.toThrow("pass that request's ctx");
    expect(counts).toEqual([3]);
  });

  test.each([
    ["v2 modern", inMemory],
    ["v2 legacy", stateless],
  ])("a server's request fails at once where it would time out: %s", async (kind, transport) => {
    const factory = () => {
      const handlers = { "search/query": ({ q }, { ctx }) => search.call(server, "search/confirm", { q }, { ctx }) };
      const server = searchFactory({ handlers })();
      return server;
    };
    const client = await connect(capable(kind), await transport(factory));
    await expect(search.call(client, "search/query", { q: "x" })).rejects.toThrow("would never be answered");
  });
});

describe.each(Object.keys(CLIENTS))("plugins of two packages, %s client", (kind) => {
  const open = (factory, extensions) => connect(CLIENTS[kind](declaring(extensions)), inMemory(factory));
  const v2 = searchV2.server(searchOptions({ handlers: { "search/query": ({ text }) => ({ hits: [`v2 ${text}`] }) } }));
  const both = serving(search.server(searchOptions()), v2, jobs.server({ settings: {}, requiredForTools: ["either"] }));

  test("two versions share a method and a tool", async () => {
    const older = await open(both, { [search.id]: SETTINGS });
    const newer = await open(both, { [searchV2.id]: SETTINGS });
    const dual = await open(both, { [search.id]: SETTINGS, [searchV2.id]: SETTINGS });
    for (const client of [older, dual])
      expect((await search.call(client, "search/query", { q: "x" })).hits[0]).toBe("x");
    for (const client of [newer, dual])
      expect((await searchV2.call(client, "search/query", { text: "x" })).hits).toEqual(["v2 x"]);
    expect([await toolText(older, "rich"), await toolText(newer, "rich")]).toEqual(["rich", "rich"]);
    await expect(toolText(await open(both, {}), "rich")).rejects.toMatchObject(refusal(search.id));
  });

  test("unrelated extensions are each required", async () => {
    await expect(toolText(await open(both, { [search.id]: SETTINGS }), "either")).rejects.toMatchObject(
      refusal(jobs.id),
    );
  });

  test("either version of a mandatory extension will do", async () => {
    const factory = serving(audit.server({ settings: {} }), auditV2.server({ settings: {} }));
    const status = async (extensions) => toolText(await open(factory, extensions), "status");
    for (const { id } of [audit, auditV2]) expect(await status({ [id]: { tenant: "a" } })).toBe("absent");
    await expect(status({})).rejects.toMatchObject(refusal(audit.id));
  });
});
