import { describe, expect, test } from "vitest";
import { mark } from "../../../generator/io/marker.js";
import { readProject, unreadLibraries } from "../../../generator/read/project.js";
import { typeText } from "../../support/facts.js";
import { memoryProject } from "../../support/memory-project.js";
import { advertised, extensionOf, fence, ID, outline, prose, read } from "../support.js";
import { textsOf } from "./support.js";

const call = (method) => fence("json", { jsonrpc: "2.0", id: 1, method });
const SPEC = prose(call("ledger/post"));
const request = (name, method, params = "{ cents: number }") =>
  `export interface ${name}Request {\n  method: "${method}";\n  params: ${params};\n}\n`;
const SOURCE = `${request("Post", "ledger/post")}export interface PostResult { id: string }\n`;
const object = (properties, more) => ({ type: "object", properties, ...more });
const SCHEMA = JSON.stringify({
  $defs: {
    PostRequest: object({ method: { const: "ledger/post" }, params: object({ cents: { type: "integer" } }) }),
    PostResult: object({ id: { $ref: "#/$defs/RequestId" } }, { additionalProperties: false }),
    RequestId: { type: ["string", "number"] },
  },
});

const takenBy = ({ taken }) => taken.map(({ file }) => file);
const namesOf = (list) => list.filter(({ role }) => role !== "core").map(({ name }) => name);
const extensionsIn = async (files) => {
  const { extensions, findings } = await readProject(memoryProject(files));
  expect(findings).toEqual([]);
  return extensions;
};

describe("a file belongs to the extension", () => {
  test.each([
    ["schema.ts", SOURCE, "ledger/post"],
    ["src/spec.types.ts", SOURCE, "ledger/post"],
    ["schema/draft/ledger.ts", SOURCE, "ledger/post"],
    ["specs/ledger.ts", SOURCE, "ledger/post"],
    ["src/types.ts", `${SOURCE}export function isPost(it: any): it is PostRequest { return true }`, "ledger/post"],
    ["schema.ts", `${SOURCE}export function helper() {}`, "ledger/post"],
    ["schema/constants.ts", `export const EXTENSION_ID = "${ID}";`, ID],
    ["types/wire.ts", `// For ${ID}.\nexport interface Entry {}`, ID],
    ["types.ts", "export interface LedgerEntry {}\nexport interface Other {}", "LedgerEntry"],
    ["schema.ts", "export interface LedgerCard {}", "named after"],
    ["schema.ts", "export interface LedgerServerSettings {}", "settings"],
    ["lib/wire.ts", "export interface Entry {}", "links"],
    ["schemas/ledger.json", SCHEMA, "ledger/post"],
  ])("%s", async (file, text, reason) => {
    const extension = await extensionOf(`${SPEC}\nA \`LedgerEntry\` is [typed](../lib/wire.ts).`, { [file]: text });
    expect(extension.taken).toEqual([{ file, reason: expect.stringContaining(reason) }]);
    expect(extension.links).toContain(file);
  });

  test.each([
    ["src/types.test.ts", SOURCE],
    ["src/examples/types.ts", SOURCE],
    ["src/generated/schema.ts", SOURCE],
    ["src/server.ts", SOURCE],
    ["src/types.ts", "export interface LedgerCache {}"],
    ["schema/2025-01-01/schema.ts", SOURCE],
    ["schema.ts", request("Other", "other/post")],
    ["schema.ts", "export interface Entry {}\nexport interface Other {}"],
    ["specs/example.json", '{ "method": "ledger/post" }'],
  ])("but not %s", async (file, text) => {
    const extension = await extensionOf(`${SPEC}\nAn \`Entry\`.`, { [file]: text });
    expect([extension.taken, extension.links, extension.unread]).toEqual([[], [], []]);
  });

  test("but not one that extgen wrote", async () => {
    const file = "src/ledger.schema.json";
    const files = { [file]: mark(file, JSON.stringify(JSON.parse(SCHEMA), null, 2)) };
    expect(takenBy(await extensionOf(SPEC, files))).toEqual([]);
  });

  test.each(["export class Ledger {}", "export function post() {}", "export const Post = z.object({});"])(
    "but one with %s is only listed",
    async (code) => {
      const { taken, unread } = await extensionOf(SPEC, { "src/types.ts": SOURCE + code });
      expect([taken, unread]).toMatchObject([
        [],
        [{ file: "src/types.ts", reason: expect.stringContaining("implementation") }],
      ]);
    },
  );

  test("but one that names another extension first is only listed", async () => {
    const text = `// com.example/audit builds on ${ID}.\nexport type Watched = "ledger/post" | "ledger/undo";`;
    const { taken, unread } = await extensionOf(SPEC, { "schema.ts": text });
    expect([taken, unread]).toMatchObject([[], [{ reason: expect.stringContaining("names com.example/audit first") }]]);
  });

  test.each(["static.example.io/schemas/", "docs.example.com/ledger", "example.dev/v1"])(
    "though it names the address %s",
    async (address) => {
      const text = `// See ${address} for more.\nexport interface LedgerCard {}`;
      expect(takenBy(await extensionOf(SPEC, { "schema.ts": text }))).toEqual(["schema.ts"]);
    },
  );

  test.each(["packages/core/src/wire.ts", "sdk/typescript/src/types.ts"])("but %s is only listed", async (file) => {
    const others = { "packages/core/src/wire.test.ts": SOURCE, "sdk/other.ts": request("Other", "other/post") };
    const listedIn = async (files) => unreadLibraries(memoryProject(files).tree, await extensionOf(SPEC, files));
    expect(await listedIn({ [file]: SOURCE, ...others })).toMatchObject([
      { file, reason: expect.stringContaining("ledger/post") },
    ]);
    expect(await listedIn({ [file]: SOURCE, "schema.ts": SOURCE })).toEqual([]);
  });

  test("but one that isn't text is only listed", async () => {
    const { unread } = await extensionOf(SPEC, { "types.ts": [...SOURCE].join("\0") });
    expect(unread).toMatchObject([{ file: "types.ts", reason: expect.stringContaining("UTF-8") }]);
  });

  test("and is an error if it isn't text and is named as the source", async () => {
    const { findings } = await read(SPEC, { "schema.ts": [...SOURCE].join("\0") });
    expect(findings).toMatchObject([{ rule: "unreadable-file", file: "schema.ts", level: "error" }]);
  });

  test("whatever the letter case of its ending", async () => {
    expect(namesOf((await extensionOf(SPEC, { "schema/Ledger.TS": SOURCE })).types)).toContain("PostResult");
  });

  test("by the config alone, once that lists any", async () => {
    const files = { "schema.ts": SOURCE, "lib/own.ts": "export interface Entry {}\nexport class Ledger {}" };
    const configured = (messages) => [SPEC, files, { documents: { "specs/ledger.md": { messages } } }];
    expect(namesOf((await extensionOf(...configured(["lib/own.ts"]))).types)).toEqual(["Entry"]);
    expect((await extensionOf(...configured([]))).types).toEqual([]);
    expect((await read(...configured(["lib/gone.ts"]))).findings).toMatchObject([
      { rule: "dangling-ref", file: "extgen.config.json" },
    ]);
  });
});

describe("a source", () => {
  test("gives a method its params and result, at their own lines", async () => {
    const { methods, accounts } = await extensionOf(SPEC, { "schema.ts": SOURCE });
    const [{ params, result }] = methods;
    expect([outline(params), result.named, params.source]).toEqual(["cents: number", "PostResult", "source-file"]);
    expect(params.locate("/properties/cents")).toEqual({ file: "schema.ts", line: 3 });
    expect(accounts.map(({ name }) => name)).toEqual(["source", "documents"]);
  });

  test("takes what it uses of the files that it imports", async () => {
    const extension = await extensionOf(SPEC, {
      "schema.ts": `import type { Page as P, Money } from "./lib/index.js";
        import type * as other from "./lib/other";
        export type { Passed } from "./lib/other";
        ${request("Post", "ledger/post", "{ page: P<Money>; theirs: other.Money }")}`,
      "lib/index.ts": 'export * from "./page.ts";\nexport type Money = number;\nexport type Unused = 1;',
      "lib/page.ts": "export interface Page<T> {\n  items: T[];\n}",
      "lib/other.d.ts": "export type Money = string;\nexport type Passed = 1;",
    });
    expect(textsOf(extension)).toEqual({
      PostRequest: '{ method: "ledger/post", params: { page: { items: Money[] }, theirs: Money2 } }',
      ...{ Money: "number", Money2: "string", Passed: "1" },
    });
    expect(extension.methods[0].params.locate("/properties/page/properties/items")).toEqual({
      file: "lib/page.ts",
      line: 2,
    });
    expect(extension.links.sort()).toEqual(["lib/index.ts", "lib/other.d.ts", "lib/page.ts", "schema.ts"]);
  });

  test.each(["@modelcontextprotocol/sdk/types.js", "@modelcontextprotocol/server", "./spec.types.js"])(
    "takes the core's types from %s",
    async (from) => {
      const extension = await extensionOf(SPEC, {
        "schema.ts": `import type { Tool, Error as Failure } from "${from}";\n${request("Post", "ledger/post", "{ tool: Tool; error: Failure }")}`,
        "spec.types.ts": "export interface Tool {}\nexport interface Error {}\nexport interface JSONRPCRequest {}",
      });
      expect(outline(extension.methods[0].params)).toBe("tool: mcp.Tool, error: mcp.Error");
      expect(takenBy(extension)).toEqual(["schema.ts"]);
    },
  );

  test("reports a type from a package that isn't read", async () => {
    const files = {
      "schema.ts": `import type { Tool } from "tools";\n${request("Post", "ledger/post", "{ tool: Tool }")}`,
    };
    expect((await extensionOf(SPEC, files)).unread).toMatchObject([{ file: "schema.ts", line: 4 }]);
  });

  test("keeps a field required, whatever its comment says", async () => {
    const files = { "schema.ts": request("Post", "ledger/post", "{ /** Optional. */ note: string }") };
    expect(outline((await extensionOf(SPEC, files)).methods[0].params)).toBe("note: string");
  });

  test("with a syntax error is refused at that line", async () => {
    expect((await read(SPEC, { "schema.ts": `${SOURCE}interface Broken { a: ; }` })).findings).toMatchObject([
      { level: "error", file: "schema.ts", line: 6 },
    ]);
  });

  test("is tied by its names to what the documents declare", async () => {
    const spec = `${SPEC}${call("ledger/list")}${advertised("server", { pages: 1 })}
A tool carries its account under \`_meta.ledger\`. A server may answer \`tools/call\` with \`resultType: "quote"\`.`;
    const { methods, settings, meta, additions } = await extensionOf(spec, {
      "schema.ts": `export interface PostParams { cents: number }
        /** The answer to ledger/list. */
        export interface EntriesResult { entries: string[] }
        export interface LedgerCapability { pages?: number }
        export interface LedgerToolMeta { account: string }
        export interface Quote { resultType: "quote" }`,
    });
    expect([methods[0].params.named, methods[1].result.named]).toEqual(["PostParams", "EntriesResult"]);
    expect([settings.client, settings.server.named]).toEqual([null, "LedgerCapability"]);
    expect([meta[0].shape.named, additions[0].shape.named]).toEqual(["LedgerToolMeta", "Quote"]);
  });

  test("of two extensions gives each its own messages", async () => {
    const [audit, ledger] = await extensionsIn({
      "specs/ledger.md": SPEC,
      "specs/audit.md": prose(call("audit/run"), "com.example/audit"),
      "schema.ts": `${SOURCE}${request("Run", "audit/run", "{ depth: Depth }")}${request("Undo", "books/undo")}
        export type Depth = number;
        export type AnyRequest = PostRequest | RunRequest;`,
    });
    expect(namesOf(ledger.methods)).toEqual(["ledger/post", "books/undo"]);
    expect(namesOf(ledger.types)).toEqual(["PostRequest", "PostResult", "UndoRequest"]);
    expect(namesOf(audit.types)).toEqual(["RunRequest", "UndoRequest", "Depth"]);
  });
});

test("of two files with the same types, each version takes its own", async () => {
  const extensions = await extensionsIn({
    "specs/ledger.md": SPEC,
    "specs/next.md": prose(call("ledger/post"), `${ID}-v2`),
    "schema/v1/schema.ts": SOURCE,
    "schema/v2/schema.ts": SOURCE,
  });
  expect(extensions.map(takenBy)).toEqual([["schema/v1/schema.ts"], ["schema/v2/schema.ts"]]);
});

describe("editions", () => {
  const editions = ["2025-01-01", "2026-01-01", "draft"];
  const specs = Object.fromEntries(editions.map((edition) => [`specification/${edition}/ledger.md`, SPEC]));

  test("each take the source in their own folder", async () => {
    const sources = Object.fromEntries(editions.map((edition) => [`schema/${edition}/schema.ts`, SOURCE]));
    const extensions = await extensionsIn({ ...specs, ...sources, "src/types.ts": SOURCE });
    expect(extensions.flatMap(takenBy)).toEqual(Object.keys(sources));
  });

  test("an undated source serves the draft, and lends the newest revision its shapes but no methods", async () => {
    const [oldest, newest, draft] = await extensionsIn({
      ...specs,
      "src/types.ts": SOURCE + request("Undo", "ledger/undo"),
    });
    expect([oldest.taken, oldest.unread]).toMatchObject([[], [{ file: "src/types.ts" }]]);
    expect(newest.methods).toMatchObject([{ name: "ledger/post", params: { source: "source-file" } }]);
    expect(namesOf(draft.methods)).toEqual(["ledger/post", "ledger/undo"]);
  });
});

describe("a schema file", () => {
  test("gives types and methods, and the core types that it repeats are the core's", async () => {
    const { methods, types } = await extensionOf(SPEC, { "schema.json": SCHEMA });
    expect(namesOf(types)).toEqual(["PostRequest", "PostResult"]);
    expect([typeText(methods[0].params.schema), methods[0].params.source]).toEqual([
      "{ cents?: integer }",
      "unlinked-schema",
    ]);
    expect(methods[0].result.schema).toMatchObject({
      additionalProperties: false,
      properties: { id: { $ref: "#/$defs/mcp.RequestId" } },
    });
  });

  test("that is generated has open objects", async () => {
    const { methods } = await extensionOf(SPEC, { "src/generated/schema.json": SCHEMA });
    expect(methods[0].result.schema).not.toHaveProperty("additionalProperties");
  });

  test("that is generated doesn't require what may be undefined", async () => {
    const fields = { id: { type: "string" }, note: { anyOf: [{ type: "string" }, {}] } };
    const schema = JSON.stringify({ $defs: { LedgerEntry: object(fields, { required: ["id", "note"] }) } });
    expect((await extensionOf(SPEC, { "generated/schema.json": schema })).types[0].schema.required).toEqual(["id"]);
  });

  test("that repeats the source isn't compared again, even if it is linked", async () => {
    const extension = await extensionOf(`${SPEC}\nSee the [schema](../schema.json).`, {
      "schema.ts": SOURCE,
      "schema.json": SCHEMA,
    });
    expect(takenBy(extension)).toEqual(["schema.ts", "schema.json"]);
    expect(extension.accounts.map(({ name }) => name)).toEqual(["source", "documents"]);
  });

  test("of one type gives it under its title or its name", async () => {
    const entry = JSON.stringify(object({ next: { $ref: "#" } }));
    const extension = await extensionOf(
      `${SPEC}\nAn entry follows [this schema](../schemas/ledger-entry.schema.json).`,
      {
        "schemas/ledger-entry.schema.json": entry,
      },
    );
    expect(textsOf(extension)).toEqual({ LedgerEntry: "{ next?: LedgerEntry }" });
  });
});
