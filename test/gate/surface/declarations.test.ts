import { describe, expect, test } from "vitest";
import { readCatalogue } from "../../../generator/catalogue/open.js";
import { toStored } from "../../../generator/catalogue/store.js";
import { diffExtension } from "../../../generator/gate/extension.js";
import { readSpecs } from "../../support/read-specs.js";
import { INTEGER, object, STRING, spec } from "../../support/specs.js";

const MONEY = { $ref: "type:Money" };
const BILLING = spec({
  front: "constants: { RECEIPT: text/receipt }",
  server: object({ payments: { type: "boolean" } }),
  blocks: {
    "type=Money": object({ cents: INTEGER, unit: { enum: ["eur", "usd"] } }, { required: ["cents"] }),
    "params=billing/pay when=payments": object({ amount: MONEY, for: { $ref: "mcp:Tool" } }),
    "result=billing/pay": MONEY,
    "meta=com.example/price on=tool,prompt": MONEY,
    "result=tools/call resultType=quote": object({ price: MONEY }),
    "params=tools/call": object({ coupon: STRING }),
    "error=OverBudget code=4001": object({ left: MONEY }),
  },
});

const read = async (text, files = {}) => (await readSpecs({ "specs/search.md": text, ...files }))[0];
const told = (findings) => findings.map(({ level, rule, subject }) => [level, rule, subject ?? []].flat().join(" "));
const stored = (extension) => {
  const text = JSON.stringify({ format: 2, extensions: [toStored(extension)] });
  return readCatalogue(text, { file: "extensions.json", line: 1 }, "the package")[0];
};
const block = (label) => `\n\`\`\`json ${label}\n{}\n\`\`\`\n`;
const without = (label) => (text) => text.replace(new RegExp(`\`\`\`json ${label}[^\`]*\`\`\``), "");
const swap = (from, to) => (text) => text.replaceAll(from, to);

describe.each([
  ["the spec", (extension) => extension],
  ["its package", stored],
])("against %s, one edit is one finding", (_, asBaseline) => {
  test.each([
    [swap("cents", "minor"), "breaking field-renamed type=Money"],
    [swap('"integer"', '"string"'), "breaking field-retyped type=Money"],
    [swap('"usd"', '"gbp"'), "breaking enum-value-removed type=Money"],
    [swap("billing/pay", "billing/charge"), "breaking method-renamed"],
    [swap(" when=payments", ""), "breaking method-changed"],
    [swap("result=billing/pay", "result=billing/pay from=server"), "breaking method-changed"],
    [swap("example/price", "example/cost"), "breaking meta-key-renamed"],
    [swap("on=tool,prompt", "on=tool"), "breaking meta-key-removed"],
    [swap("on=tool,prompt", "on=tool,prompt,resource"), "safe meta-key-added"],
    [without("meta="), "breaking meta-key-removed"],
    [swap("resultType=quote", "resultType=offer"), "breaking result-type-removed result=tools/call"],
    [(text) => text + block("result=prompts/get resultType=later"), "breaking result-type-added result=prompts/get"],
    [without("params=tools/call"), "breaking field-removed params=tools/call"],
    [swap("code=4001", "code=4002"), "breaking error-renumbered"],
    [without("error="), "breaking error-removed"],
    [(text) => text + block("error=Declined code=4002"), "safe error-added"],
    [swap("text/receipt", "text/bill"), "breaking constant-changed constant=RECEIPT"],
    [swap("constants: { RECEIPT: text/receipt }", ""), "breaking constant-removed constant=RECEIPT"],
    [swap("constants:", "declaredBy: server\nconstants:"), "breaking declarers-changed"],
    [swap("constants:", "requires: [com.example/account]\nconstants:"), "breaking dependency-added"],
    [(text) => text + block("params=billing/refunded when=refunds"), "safe optional-method-added"],
    [(text) => text + block("params=billing/refunded when=payments"), "review method-added"],
  ])("%#: $1", async (edit, expected) => {
    expect(told(diffExtension(asBaseline(await read(BILLING)), await read(edit(BILLING))))).toEqual([expected]);
  });

  test.each([
    ["nothing", (text) => text],
    ["a type's name", swap("Money", "Amount")],
    ["an error's name", swap("OverBudget", "TooDear")],
    ["a constant's name", swap("RECEIPT", "RECEIPT_TYPE")],
  ])("and a change to %s is none", async (_, edit) => {
    expect(diffExtension(asBaseline(await read(BILLING)), await read(edit(BILLING)))).toEqual([]);
  });
});

test("two messages that each lose a field of one name are two edits", async () => {
  const both = (schema) => spec({ blocks: { "params=a/one": schema, "params=a/two": schema } });
  expect(told(diffExtension(await read(both(object({ q: STRING }))), await read(both(object({})))))).toEqual([
    "breaking field-removed params=a/one",
    "breaking field-removed params=a/two",
  ]);
});

describe("a schema file beside the document", () => {
  const config = JSON.stringify({ documents: { "specs/search.md": { messages: ["schema.json"] } } });
  const hit = (name = "score", type = "number") => object({ id: STRING, [name]: { type } });
  const file = (one) => JSON.stringify({ $defs: { Hit: one, Page: object({ hits: { items: one } }) } }, null, 2);
  const prose = (name = "score", type = "number") =>
    spec({ body: `\`\`\`ts\ninterface Hit { id?: string; ${name}?: ${type} }\n\`\`\`` });
  const version = (text, one) => read(text, one ? { "extgen.config.json": config, "schema.json": file(one) } : {});

  test("a rename in the prose and in each of the file's copies is one finding, with its other places", async () => {
    const findings = diffExtension(await version(prose(), hit()), await version(prose("rank"), hit("rank")));
    expect(findings).toMatchObject([
      { rule: "field-renamed", file: "schema.json", witness: { score: expect.any(Number) } },
    ]);
    expect(findings[0].also.map(({ file }) => file).sort()).toEqual(["schema.json", "specs/search.md"]);
  });

  test("a break in the weaker source alone fails", async () => {
    const findings = diffExtension(await version(prose(), hit()), await version(prose("score", "string"), hit()));
    expect(findings).toMatchObject([{ rule: "field-retyped", file: "specs/search.md" }]);
  });

  test("a new file that differs from the prose is for review, and one that agrees is no change", async () => {
    const before = await version(prose());
    expect(told(diffExtension(before, await version(prose(), hit("score", "string"))))).toEqual([
      "review source-disagrees type=Hit",
    ]);
    expect(diffExtension(before, await version(prose(), hit()))).toEqual([]);
  });

  test("a type that moves from the prose to the file is held to its old self", async () => {
    const findings = diffExtension(await version(prose()), await version(spec(), hit("score", "string")));
    expect(told(findings)).toEqual(["breaking field-retyped type=Hit"]);
  });
});

test("an example that no longer shows its items' type has not changed it, and one that shows another has", async () => {
  const showing = (formats) => {
    const message = { params: { capabilities: { extensions: { "com.example/search": { formats } } } } };
    return read(spec({ body: `\`\`\`json\n${JSON.stringify(message)}\n\`\`\`` }));
  };
  expect(diffExtension(await showing(["md"]), await showing([]))).toEqual([]);
  expect(diffExtension(await showing([]), await showing(["md"]))).toEqual([]);
  expect(told(diffExtension(await showing(["md"]), await showing([1])))).toEqual(["breaking field-retyped client"]);
});

test("a constant that says it is the latest may move on", async () => {
  const version = (date) => read(spec({ front: `constants: { LATEST_VERSION: "${date}" }` }));
  expect(told(diffExtension(await version("2026-01-01"), await version("2026-06-01")))).toEqual([
    "review constant-advanced constant=LATEST_VERSION",
  ]);
});
