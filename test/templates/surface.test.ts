import { Client } from "@modelcontextprotocol/client";
import { McpServer as V1McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { McpServer } from "@modelcontextprotocol/server";
import { Client as Client24 } from "mcp-client-2.4";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import * as account from "../../generated/extensions/account.js";
import * as billing from "../../generated/extensions/billing.js";
import * as tasks from "../../generated/extensions/tasks.js";
import { CLIENTS, connect, declaring, INFO, inMemory, linkedTo, refusal, stateless } from "./support/connect.js";
import { closed, sdkProject, spec } from "./support/specs.js";

const [PRICE, BUDGET] = ["com.example/price", "com.example/budget"];
const price = { cents: 30 };
const text = (text) => ({ content: [{ type: "text", text }] });
const raw = (client, method, params) => client.request({ method, params }, z.looseObject({}));
const budgeted = (cents, more = {}) =>
  billing.withMeta({ name: "print", ...more }, BUDGET, { cents }, "params:tools/call");

const handlers = {
  "billing/pay": async ({ amount }, { notify }) => ({
    id: `told ${await notify(CHARGED, { id: "1", amount })}`,
    amount,
  }),
  "billing/receipts": ({ cursor }, { ctx }) => ({ receipts: [], nextCursor: `${cursor} ${typeof ctx.mcpReq.id}` }),
};
const CHARGED = "notifications/billing/charged";
const accountPlugin = account.server({
  settings: {},
  handlers: { "account/get": (_, { peer }) => ({ owner: String(peer), currency: "EUR" }) },
});

function shop({ settings = { payments: true }, Server = McpServer } = {}) {
  const plugins = [accountPlugin, billing.server({ settings, handlers })];
  const server = new Server(INFO, Server === McpServer ? { extensions: plugins.toReversed() } : {});
  if (Server !== McpServer) for (const plugin of plugins) plugin.install(server);
  server.registerTool("print", billing.withMeta({}, PRICE, price, "tool"), (ctx) => {
    const budget = billing.getMeta(ctx.mcpReq ?? ctx, BUDGET, "params:tools/call");
    if (!budget) return billing.createResult("tools/call", "quote", { price });
    if (budget.cents < price.cents) throw billing.errors.BudgetExceeded.create({ price });
    return text(`printed ${billing.addedParams(ctx, "tools/call").voucher}`);
  });
  server.registerTool("faulty", {}, () => billing.createResult("tools/call", "quote", { price: 5 }));
  return server;
}

function customer(kind, options = { settings: {} }) {
  const client = CLIENTS[kind]();
  account.install(client, {});
  billing.install(client, options);
  return client;
}

const SETUPS = [
  ...Object.keys(CLIENTS).map((kind) => [`${kind} client`, kind, (options) => inMemory(() => shop(options))]),
  ["v1 server", "v2 legacy", (options) => linkedTo(shop({ ...options, Server: V1McpServer }))],
  ["stateless HTTP", "v2 legacy", (options) => stateless(() => shop(options))],
];

describe.each(SETUPS)("%s", (_name, kind, transport) => {
  const open = async (client = customer(kind), options = {}) => connect(client, await transport(options));

  test("a tool is priced, quoted, refused and run", async () => {
    const client = await open();
    const { tools } = await billing.call(client, "tools/list", {});
    expect(billing.getMeta(tools[0], PRICE, "tool")).toEqual(price);

    const { _meta, ...quote } = await billing.call(client, "tools/call", { name: "print" });
    expect(quote).toEqual({ resultType: "quote", price });
    const error = await billing.call(client, "tools/call", budgeted(5)).catch((thrown) => thrown);
    expect([billing.errors.BudgetExceeded.is(error), error.data]).toEqual([true, { price }]);
    expect(await billing.call(client, "tools/call", budgeted(30, { voucher: "x" }))).toMatchObject(text("printed x"));
  });

  test("what the extension adds to a core message is checked by both sides", async () => {
    const client = await open();
    for (const params of [{ _meta: { [BUDGET]: { cents: -1 } } }, { voucher: 5 }]) {
      const call = { name: "print", ...params };
      await expect(billing.call(client, "tools/call", call)).rejects.toMatchObject({
        code: -32602,
        name: "ExtensionError",
      });
      await expect(raw(client, "tools/call", call)).rejects.toMatchObject({ code: -32602 });
    }
    await expect(billing.call(client, "tools/call", { name: "faulty" })).rejects.toThrow("price must be an object");
  });

  test("a client without the extension gets no result type, and may use what only the server declares", async () => {
    const client = await open(CLIENTS[kind]());
    await expect(client.callTool({ name: "print" })).rejects.toMatchObject(refusal(billing.id));
    expect(await client.callTool(budgeted(30))).toMatchObject(text("printed undefined"));
    expect(await account.call(client, "account/get", {})).toMatchObject({ owner: "undefined" });
  });

  test("a method with `when` is there only if its receiver's setting is on", async () => {
    const pay = (client) => billing.call(client, "billing/pay", { amount: price });
    expect((await pay(await open())).id).toBe("told false");
    const heard = [];
    const listening = customer(kind, {
      settings: { notices: true },
      handlers: { [CHARGED]: ({ id }) => heard.push(id) },
    });
    expect((await pay(await open(listening))).id).toBe("told true");
    await expect.poll(() => heard).toEqual(["1"]);

    const client = await open(undefined, { settings: {} });
    await expect(pay(client)).rejects.toMatchObject({ code: -32601, name: "ExtensionError" });
    await expect(raw(client, "billing/pay", { amount: price })).rejects.toThrow("its setting payments is not on");
  });

  test("paging fields stand beside a schema's own, and are checked", async () => {
    const client = await open();
    expect((await billing.call(client, "billing/receipts", { cursor: "a" })).nextCursor).toBe("a number");
    await expect(raw(client, "billing/receipts", { cursor: 1 })).rejects.toThrow("cursor must be a string");
  });
});

test("a required extension has to be installed", () => {
  const plugin = billing.server({ settings: {}, handlers });
  expect(() => new McpServer(INFO, { extensions: [plugin] })).toThrow(account.id);
  expect(() => billing.install(new Client(INFO), { settings: {} })).toThrow(`requires ${account.id}`);
});

test("a peer that lacks a required extension lacks this one", async () => {
  const client = await connect(
    customer("v2 legacy"),
    await linkedTo(new McpServer(INFO, declaring({ [billing.id]: {} }))),
  );
  expect(billing.serverSupport(client).issues[0].message).toContain(`without ${account.id}`);
});

test("a server that didn't advertise is reached on request", async () => {
  const server = new McpServer(INFO);
  server.server.setRequestHandler("account/get", { params: z.object({}) }, () => ({ owner: "a", currency: "EUR" }));
  const client = await connect(new Client(INFO), await linkedTo(server));
  await expect(account.call(client, "account/get", {})).rejects.toThrow("assumeSupport: true");
  expect((await account.call(client, "account/get", {}, { assumeSupport: true })).owner).toBe("a");
});

describe("a server without the plugin", () => {
  const answering = async (method, result) => {
    const server = new McpServer(INFO, {
      capabilities: { tools: {}, extensions: { [account.id]: {}, [billing.id]: {} } },
    });
    server.server.use(method, () => result);
    return connect(customer("v2 legacy"), await linkedTo(server));
  };
  const tool = { name: "t", inputSchema: { type: "object" }, _meta: { [PRICE]: 5 } };

  test.each([
    ["tools/list", { tools: [tool] }, `tools.0._meta.${PRICE} must be an object`],
    ["tools/call", { resultType: "quote" }, "price is required"],
    ["tools/call", { content: 5 }, "content must be an array"],
    ["billing/receipts", { resultType: "partial", receipts: [] }, 'resultType must be "complete"'],
  ])("can't slip in a wrong result of %s: %j", async (method, result, message) => {
    await expect(billing.call(await answering(method, result), method, { name: "t" })).rejects.toThrow(message);
  });
});

test("a server doesn't send a key of its own that is invalid", async () => {
  const server = shop();
  server.registerTool("mispriced", { _meta: { [PRICE]: { cents: "5" } } }, () => text(""));
  const client = await connect(new Client(INFO), await linkedTo(server));
  await expect(client.listTools()).rejects.toMatchObject({ code: -32603 });
});

test("a client that couldn't receive a result type doesn't invite one", () => {
  const client = new Client24(INFO);
  account.install(client, {});
  expect(() => billing.install(client, { settings: {} })).toThrow("2.5 or later");
});

test("a validator can be a tool's input schema", async () => {
  const server = new McpServer(INFO);
  server.registerTool("refund", { inputSchema: billing.Receipt }, ({ amount }) => text(`${amount.cents}`));
  const client = await connect(new Client(INFO), await linkedTo(server));
  const [{ inputSchema }] = (await client.listTools()).tools;
  expect(inputSchema).toMatchObject({ required: ["id", "amount"], $defs: { Money: { required: ["cents"] } } });
  expect(await client.callTool({ name: "refund", arguments: { id: "1", amount: price } })).toMatchObject(text("30"));
  expect((await client.callTool({ name: "refund", arguments: { id: "1" } })).isError).toBe(true);
});

test("the _meta functions tell valid, invalid and absent apart, and change nothing", () => {
  const holder = Object.freeze({ name: "t", _meta: Object.freeze({ other: 1 }) });
  const priced = billing.withMeta(holder, PRICE, price, "tool");
  expect(priced).toEqual({ name: "t", _meta: { other: 1, [PRICE]: price } });
  const statuses = [priced, { _meta: { [PRICE]: 5 } }, holder, null, { _meta: [] }].map(
    (it) => billing.checkMeta(it, PRICE).status,
  );
  expect(statuses).toEqual(["valid", "invalid", "absent", "absent", "absent"]);
  expect([billing.hasMeta(priced, PRICE, "tool"), billing.hasMeta(priced, PRICE, "prompt")]).toEqual([true, false]);
  expect(() => billing.withMeta(holder, PRICE, { cents: 0.5 })).toThrow("cents must be an integer");
  expect(() => billing.withMeta(holder, PRICE, price, "prompt")).toThrow("no _meta key");
});

test("an error is known by its code and its data", () => {
  const { create, is, code } = billing.errors.BudgetExceeded;
  expect(create({ price }, "Too dear.")).toMatchObject({ code, message: "Too dear.", data: { price } });
  expect([create({ price }), { code, message: "", data: {} }, new Error(), null].map(is)).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(() => create({})).toThrow(TypeError);
});

describe("prompts and resources", async () => {
  const { load } = await sdkProject().generate({
    "specs/later.md": spec("com.example/later", {
      "result=prompts/get resultType=later": closed({ ticket: { type: "string" } }),
      "result=resources/read resultType=later": closed({ ticket: { type: "string" } }),
      "meta=com.example/origin on=content,params:roots/list": { type: "string" },
    }),
  });
  const later = await load("later");
  const factory = () => {
    const server = new McpServer(INFO, { extensions: [later.server({ settings: {} })] });
    const content = { type: "text", text: "", _meta: { "com.example/origin": 5 } };
    server.registerPrompt("slow", {}, () => later.createResult("prompts/get", "later", { ticket: "p" }));
    server.registerPrompt("wrong", {}, () => ({ messages: [{ role: "user", content }] }));
    server.registerResource("slow", "x://slow", {}, () =>
      later.createResult("resources/read", "later", { ticket: "r" }),
    );
    return server;
  };

  test.each(["v2 legacy", "v2 modern"])("can have result types and keys too, for a %s client", async (kind) => {
    const client = await connect(CLIENTS[kind]({ extensions: [later.client({ settings: {} })] }), inMemory(factory));
    expect((await later.call(client, "prompts/get", { name: "slow" })).ticket).toBe("p");
    expect((await later.call(client, "resources/read", { uri: "x://slow" })).ticket).toBe("r");
    await expect(client.getPrompt({ name: "wrong" })).rejects.toThrow("messages.0.content._meta.com.example/origin");
  });

  test("a client checks the keys in a server's request", async () => {
    const client = new Client(INFO, { capabilities: { roots: {} }, extensions: [later.client({ settings: {} })] });
    client.setRequestHandler("roots/list", () => ({ roots: [] }));
    const server = factory();
    await connect(client, await linkedTo(server));
    const list = (origin) => server.server.listRoots({ _meta: { "com.example/origin": origin } });
    expect(await list("here")).toEqual({ roots: [] });
    await expect(list(5)).rejects.toMatchObject({ code: -32602 });
  });
});

test.each(["v2 legacy", "v2 modern"])("a %s client takes the result types of two extensions", async (kind) => {
  const task = { taskId: "1", status: "working", createdAt: "", lastUpdatedAt: "", ttlMs: null };
  const factory = () => {
    const server = shop();
    tasks.install(server, { settings: {} });
    server.registerTool("slow", {}, () => tasks.createResult("tools/call", "task", task));
    return server;
  };
  const client = customer(kind);
  tasks.install(client, { settings: {} });
  await connect(client, inMemory(factory));
  const call = (name, options) => billing.call(client, "tools/call", { name }, options);

  await expect(call("slow")).rejects.toThrow("pass that module in resultTypesOf");
  expect(await call("slow", { resultTypesOf: [tasks] })).toMatchObject({ resultType: "task", ...task });
  expect(await call("print", { resultTypesOf: [tasks] })).toMatchObject({ resultType: "quote", price });
});
