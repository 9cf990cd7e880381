import { expect, test } from "vitest";
import { readProject } from "../../generator/read/project.js";
import { accepts } from "../../generator/schema/evaluate.js";
import { memoryProject } from "../support/memory-project.js";
import { INTEGER, object, STRING, spec } from "../support/specs.js";

const MONEY = object({ cents: INTEGER }, { required: ["cents"] });
const REF = { $ref: "type:Money" };
const read = (text, config = {}) =>
  readProject(
    memoryProject({
      "specs/a.md": text,
      "extgen.config.json": JSON.stringify({ documents: { "specs/a.md": config } }),
    }),
  );

const DECLARED = spec({
  front: "declaredBy: server\nrequires: [com.example/account]\nconstants: { RECEIPT: text/receipt }",
  blocks: {
    "type=Money": MONEY,
    "params=billing/pay when=payments": object({ amount: REF, for: { $ref: "mcp:Tool" } }),
    "result=billing/pay": REF,
    "meta=com.example/price on=tool,params:tools/call": REF,
    "result=tools/call resultType=quote": object({ price: REF }),
    "params=tools/call": object({ coupon: STRING }),
    "error=OverBudget code=4001": object({ left: REF }),
  },
});
const CONFIGURED = {
  declaredBy: "server",
  requires: ["com.example/account"],
  constants: { RECEIPT: "text/receipt" },
  types: { Money: MONEY },
  methods: {
    "billing/pay": { when: "payments", params: object({ amount: REF, for: { $ref: "mcp:Tool" } }), result: REF },
    "tools/call": { resultTypes: { quote: object({ price: REF }) }, params: object({ coupon: STRING }) },
  },
  meta: { "com.example/price": { on: ["tool", "params:tools/call"], schema: REF } },
  errors: { OverBudget: { code: 4001, data: object({ left: REF }) } },
};

test.each([
  ["the declared form", DECLARED, {}],
  ["the config", spec(), CONFIGURED],
])("%s states the whole surface", async (_, text, config) => {
  const { extensions, findings } = await read(text, config);
  expect(findings).toEqual([]);
  const [{ types, methods, ...extension }] = extensions;
  expect(extension).toMatchObject({
    declaredBy: "server",
    requires: ["com.example/account"],
    constants: [{ name: "RECEIPT", value: "text/receipt" }],
    meta: [{ key: "com.example/price", on: ["tool", "params:tools/call"], shape: { named: "Money" } }],
    additions: [
      { method: "tools/call", part: "result", resultType: "quote" },
      { method: "tools/call", part: "params", resultType: null },
    ],
    errors: [{ name: "OverBudget", code: 4001 }],
  });
  expect(methods).toMatchObject([{ name: "billing/pay", kind: "request", from: "client", when: "payments" }]);
  const { schema } = methods[0].params;
  expect(schema.$defs.Money).toBe(types.find(({ name }) => name === "Money").schema);
  const tool = { name: "t", inputSchema: { type: "object" } };
  const values = [{ amount: { cents: 1 }, for: tool }, { amount: {} }, { for: { name: 5 } }];
  expect(values.map((value) => accepts(schema, value))).toEqual([true, false, false]);
});

test("a block's own definition and a type may share a name, and a type may have definitions and recur", async () => {
  const blocks = {
    "type=Node": { ...object({ next: { $ref: "#" }, tag: { $ref: "#/$defs/Tag" } }), $defs: { Tag: STRING } },
    "params=a/b": {
      ...object({ own: { $ref: "#/$defs/Node" }, named: { $ref: "type:Node" } }),
      $defs: { Node: INTEGER },
    },
  };
  const { schema } = (await read(spec({ blocks }))).extensions[0].methods[0].params;
  const values = [{ own: 1, named: { next: { tag: "a" } } }, { own: {} }, { named: { next: { tag: 1 } } }];
  expect(values.map((value) => accepts(schema, value))).toEqual([true, false, false]);
});

test("the config drops what was read", async () => {
  const config = {
    meta: { "com.example/price": false },
    errors: { 4001: false },
    methods: { "tools/call": { resultTypes: { quote: false } } },
  };
  expect((await read(DECLARED, config)).extensions).toMatchObject([
    { meta: [], errors: [], additions: [{ resultType: null }] },
  ]);
});

test.each([
  [{ "params=a/b": { $ref: "type:Mony" } }, "dangling-ref", "has no type called Mony"],
  [{ "params=a/b": { $ref: "type:Tool" } }, "dangling-ref", '"mcp:Tool"'],
  [{ "params=a/b": { $ref: "mcp:Tol" } }, "dangling-ref", "core protocol has no type"],
  [{ "type=A": { $ref: "type:B" }, "type=B": { $ref: "type:A" } }, "invalid-schema", "refers back to itself"],
  [{ "type=a.b": {} }, "invalid-block", "is no name"],
  [{ "meta=a/b": {} }, "invalid-block", "needs `on=`"],
  [{ "meta=a/b on=tools": {} }, "invalid-block", 'not "tools"'],
  [{ "meta=a/b on=tool": {}, "meta=a/b on=prompt,tool": {} }, "invalid-block", "already gives"],
  [{ "error=Late": {} }, "invalid-block", "whole number"],
  [{ "eror=Late code=1": {} }, "invalid-block", "Did you mean `error="],
  [{ "params=a/b wen=x": {} }, "invalid-block", "Did you mean `when=`"],
  [{ "params=a/b resultType=x": {} }, "invalid-block", "doesn't go with"],
  [{ "params=tools/call when=x": {} }, "invalid-block", "core method"],
  [{ "params=a/b when=x": {}, "result=a/b when=y": {} }, "invalid-block", "disagree about `when=`"],
  [{ "params=a/b": { requierd: ["uri"] } }, "likely-typo", "Did you mean `required`"],
  [{ "params=a/b": object({ uri: STRING }, { required: ["url"] }) }, "likely-typo", "Did you mean `uri`"],
  [{ "params=a/acquire": {}, "result=a/aquire": {} }, "likely-typo", "Did you mean `a/acquire`"],
  [{ "meta=a/b on=params:tool/call": {} }, "likely-typo", "Did you mean `tools/call`"],
  [{ "payload=a/b": {} }, "unknown-label", "payload=a/b"],
])("%j is reported with its line", async (blocks, rule, message) => {
  const { findings } = await read(spec({ blocks }));
  expect(findings).toMatchObject([{ rule, file: "specs/a.md", message: expect.stringContaining(message) }]);
  expect(findings[0].line).toBeGreaterThan(5);
});

test.each(["title=reply.json", "Error response", "Type of a hit {1,3}"])(
  "a fence titled %s is no block",
  async (label) => {
    const { extensions, findings } = await read(spec({ blocks: { [label]: { a: 1 } } }));
    expect([findings, extensions[0].types, extensions[0].errors]).toEqual([[], [], []]);
  },
);

test.each([{ type: "string" }, { enum: ["a"] }, { const: "a" }, { $ref: "type:Name" }])(
  "nullable beside %j allows null too",
  async (field) => {
    const blocks = { "type=Name": STRING, "params=a/b": object({ name: { ...field, nullable: true } }) };
    const { schema } = (await read(spec({ blocks }))).extensions[0].methods[0].params;
    expect(["a", null, 1].map((name) => accepts(schema, { name }))).toEqual([true, true, false]);
  },
);

test("`requires` with the numbers of proposals is left to the site, and listed as unread", async () => {
  const { extensions, findings } = await read("---\nextension: com.example/ledger\nrequires: 2, 5\n---\n");
  expect(findings).toEqual([]);
  expect(extensions).toMatchObject([{ requires: [], unread: [{ line: 3 }] }]);
});
