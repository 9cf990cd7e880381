// Servers that are right, or right for all that the spec says, and must not fail.
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { McpServer } from "@modelcontextprotocol/server";
import { describe, expect, test } from "vitest";
import { testReport } from "../../generator/report/probing.js";
import { textOf } from "../support/manual.js";
import { ROOT } from "../support/sandbox.js";
import { INTEGER, object, STRING, spec } from "../support/specs.js";
import { INFO, listen, sessionUrl, statelessUrl } from "../templates/support/connect.js";
import { searchServer } from "../templates/support/search-server.mjs";
import { SPECS, sdkProject } from "../templates/support/specs.js";
import { run, said } from "./support/run.js";

const { root, load } = await sdkProject().generate(SPECS);
const modules = { search: await load("search"), audit: await load("audit") };

describe.each(["core", "reject"])("generated plugins with the fallback %s", (variant) => {
  const factory = () => searchServer(McpServer, modules, variant);
  test.each([
    ["stdio", () => [process.execPath, join(ROOT, "test/templates/support/stdio-server.mjs"), root, variant]],
    ["stateless HTTP", () => statelessUrl(factory)],
    ["session HTTP", () => sessionUrl(factory)],
  ])("pass on %s", async (_name, target) => {
    const testing = await run(await target(), SPECS);
    expect(said(testing)).toEqual([]);
    expect(testing.checks.passed).toBeGreaterThan(5);
  });
});

test.each([statelessUrl, sessionUrl])("the plugins for the whole declared form pass (%#)", async (serve) => {
  const specs = Object.fromEntries(
    ["billing", "account"].map((name) => [`specs/${name}.md`, textOf(`specs/${name}.md`)]),
  );
  const generated = await sdkProject().generate(specs);
  const [billing, account] = [await generated.load("billing"), await generated.load("account")];
  const price = { cents: 5 };
  const handlers = {
    async "billing/pay"({ amount }, { notify }) {
      if (amount.cents === 0) throw billing.errors.BudgetExceeded.create({ price });
      await notify("notifications/billing/charged", { id: "r1", amount });
      return { id: "r1", amount };
    },
    "billing/receipts": () => ({ receipts: [] }),
  };
  const url = await serve(() => {
    const owned = account.server({
      settings: {},
      handlers: { "account/get": () => ({ owner: "Ada", currency: "EUR" }) },
    });
    const server = new McpServer(INFO, {
      extensions: [owned, billing.server({ settings: { payments: true }, handlers })],
    });
    server.registerTool("work", billing.withMeta({}, "com.example/price", price, "tool"), (context) =>
      billing.clientSupport(server, context).status === "supported"
        ? billing.createResult("tools/call", "quote", { price })
        : { content: [] },
    );
    return server;
  });
  const testing = await run(url, specs, { calls: [{ name: "work" }] });
  expect(said(testing)).toEqual([]);
  expect(testing.tested.map(({ eras }) => eras.length > 0)).toEqual([true, true]);
});

const refusal = (code = -32602) => ({ error: { code, message: "No" } });

/** A legacy server with `methods`, each of which gives a result or a `refusal`. */
async function serverOf(methods, settings = {}) {
  const seen = [];
  const capabilities = { extensions: { "com.example/search": settings } };
  const all = { initialize: () => ({ protocolVersion: "2025-11-25", serverInfo: INFO, capabilities }), ...methods };
  const url = await listen(async (request, response) => {
    const { id, method, params } = await json(request);
    seen.push({ method, params });
    const answer = all[method]?.(params) ?? refusal(-32601);
    response.end(JSON.stringify({ jsonrpc: "2.0", id, ...(answer.error ? answer : { result: answer }) }));
  });
  return { url, seen };
}

const taking = (fields, more = {}, body = "") =>
  spec({
    front: "declaredBy: server",
    body,
    blocks: {
      "params=shop/buy": object(fields, { required: Object.keys(fields) }),
      "result=shop/buy": object({}),
      ...more,
    },
  });
const levels = ({ findings }) => [...new Set(findings.map(({ level, rule }) => `${level} ${rule}`))];

test.each([-32602, -32603, -32002])(
  "a made-up name refused with %i is unreached, until the config gives one",
  async (code) => {
    const buy = ({ sku }) => (typeof sku !== "string" ? refusal() : sku === "A-1" ? {} : refusal(code));
    const { url } = await serverOf({ "shop/buy": buy });
    expect(levels(await run(url, taking({ sku: STRING })))).toEqual(["warning unreached"]);
    expect(await run(url, taking({ sku: STRING }), { values: { sku: "A-1" } })).toMatchObject({
      findings: [],
      checks: { unreached: 0 },
    });
  },
);

test("a bound that is refused with the spec's own error, or beyond the server's settings, is no fault", async () => {
  const text = taking({ amount: { ...INTEGER, maximum: 100 } }, { "error=TooDear code=4001": object({}) });
  const buy =
    (code) =>
    ({ amount }) =>
      !Number.isInteger(amount) || amount > 100 ? refusal() : amount > 20 ? refusal(code) : {};
  expect(levels(await run((await serverOf({ "shop/buy": buy(4001) })).url, text))).toEqual([]);
  expect(levels(await run((await serverOf({ "shop/buy": buy(-32602) }, { most: 20 })).url, text))).toEqual([
    "warning unreached",
  ]);
  expect(levels(await run((await serverOf({ "shop/buy": buy(-32602) })).url, text))).toEqual([
    "error valid-request-refused",
  ]);
});

test("a method that deletes never empties a list", async () => {
  const stock = new Set(Array.from({ length: 20 }, (_, at) => `item${at}`));
  const { url } = await serverOf({
    "shop/list": () => ({ items: [...stock].map((id) => ({ id })) }),
    "shop/buy": ({ itemId }) => (stock.delete(itemId) ? {} : refusal()),
  });
  expect(said(await run(url, taking({ itemId: STRING }, { "result=shop/list": object({}) })))).toEqual([]);
  expect(stock.size).toBe(19);
});

test("takes an identifier from a tool's JSON text, and calls no other tool", async () => {
  const { url, seen } = await serverOf({
    "tools/call": () => ({ content: [{ type: "text", text: '{"cartId":"c7"}' }] }),
    "shop/buy": ({ cartId }) => (cartId === "c7" ? {} : refusal()),
  });
  expect(said(await run(url, taking({ cartId: STRING }), { calls: [{ name: "open", arguments: { a: 1 } }] }))).toEqual(
    [],
  );
  const calls = seen.filter(({ method }) => method === "tools/call").map(({ params }) => JSON.stringify(params));
  expect(new Set(calls)).toEqual(new Set(['{"name":"open","arguments":{"a":1}}']));
});

test("a method that travels elsewhere, or from the server, is never sent", async () => {
  const { url, seen } = await serverOf({ "shop/buy": () => ({}) });
  const methods = { "shop/show": { elsewhere: { from: "view", to: "host" }, params: object({}) } };
  await run(url, {
    "specs/spec.md": taking({}, { "result=shop/confirm from=server": object({}) }),
    "extgen.config.json": JSON.stringify({ documents: { "specs/spec.md": { methods } } }),
  });
  expect(new Set(seen.map(({ method }) => method).filter((method) => method.startsWith("shop/")))).toEqual(
    new Set(["shop/buy"]),
  );
});

test("an extension without the one that it requires fails", async () => {
  const { url } = await serverOf({});
  const specs = {
    "specs/a.md": spec({ front: "requires: [com.example/account]" }),
    "specs/b.md": spec({ id: "com.example/account" }),
  };
  expect(levels(await run(url, specs))).toEqual(["error requirement-not-advertised"]);
});

const inWords = (sentence) => `# Shop

The extension identifier is \`com.example/search\`.

## \`shop/buy\`

The client sends a \`shop/buy\` request to the server.

\`\`\`json
{ "jsonrpc": "2.0", "id": 1, "method": "shop/buy", "params": {} }
\`\`\`

${sentence}
`;

test.each([
  ["Servers MUST implement `shop/buy`.", "error method-missing"],
  ["A server MUST acknowledge `shop/buy` with an empty result.", "error method-missing"],
  ["Servers MAY implement `shop/buy`. A server MUST acknowledge `shop/buy` with an empty result.", "warning unreached"],
  ["If it sells anything, a server MUST implement `shop/buy`.", "warning unreached"],
  ["Clients MUST support `shop/buy`.", "warning unreached"],
])("a method that is missing, where the spec says: %s", async (sentence, verdict) => {
  expect(levels(await run((await serverOf({})).url, inWords(sentence)))).toEqual([verdict]);
});

test("names the methods whose results the spec gives no shape", async () => {
  const testing = await run((await serverOf({ "shop/buy": () => ({}) })).url, inWords(""));
  expect(testReport(testing).notes.join("\n")).toMatch(/no shape for the results of shop\/buy/);
});

test("takes what each configured call made through every method, and then looks at it again", async () => {
  const carts = new Map();
  const withCart =
    (use) =>
    ({ cartId }) =>
      carts.has(cartId) ? use(carts.get(cartId)) : refusal();
  const { url } = await serverOf({
    "tools/call": ({ name }) =>
      carts.set(`c${carts.size}`, { state: name }) && { structuredContent: { cartId: `c${carts.size - 1}` } },
    "shop/look": withCart((cart) => cart),
    "shop/buy": withCart((cart) => Object.assign(cart, cart.state === "open" && { state: "payed" }) && {}),
  });
  const blocks = {
    "params=shop/look": object({ cartId: STRING }, { required: ["cartId"] }),
    "result=shop/look": object({ state: { enum: ["open", "paid"] } }),
    "params=shop/buy": object({ cartId: STRING }, { required: ["cartId"] }),
    "result=shop/buy": object({}),
  };
  const testing = await run(url, spec({ front: "declaredBy: server", blocks }), {
    calls: [{ name: "open" }, { name: "paid" }],
  });
  expect(said(testing)).toEqual([expect.stringMatching(/^result-invalid result=shop\/look.*"payed"/)]);
});

test("says so if params have more places than it explores", async () => {
  const fields = Object.fromEntries(Array.from({ length: 205 }, (_, at) => [`on${at}`, { const: true }]));
  const { url } = await serverOf({
    "shop/buy": (params) => (Object.values(params).every((it) => it === true) ? {} : refusal()),
  });
  expect(said(await run(url, taking({}, { "params=shop/buy": object(fields) })))).toEqual([
    expect.stringMatching(/^unreached .*first 200 places/),
  ]);
});

test("a request without fields can be refused only for the server's state", async () => {
  expect(levels(await run((await serverOf({ "shop/buy": () => refusal() })).url, taking({})))).toEqual([
    "warning unreached",
  ]);
});

test("a value from the config names state, which may rule out other values", async () => {
  const buy = ({ sku, size }) => (sku === "A-1" && size === "small" ? {} : refusal());
  const text = taking({ sku: { ...STRING, maxLength: 20 }, size: { enum: ["small", "large"] } });
  expect(levels(await run((await serverOf({ "shop/buy": buy })).url, text, { values: { sku: "A-1" } }))).toEqual([
    "warning unreached",
  ]);
});
