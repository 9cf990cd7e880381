import { describe, expect, test } from "vitest";
import { advertised, extensionOf, fence, ID, lineOf, md, outline, prose, read } from "./support.js";

const bare = (settings) => fence("json", { capabilities: { extensions: { [ID]: settings } } });

/** [the document, the client's settings, the server's] */
const CASES = {
  "examples, optional and open": [
    advertised("client", { formats: ["csv"], depth: 2 }) +
      advertised("client", { strict: true, depth: null }) +
      advertised("server", {}),
    "formats?: string[], depth?: null|number, strict?: boolean",
    null,
  ],
  "examples whose side is in the prose": [
    md`A host that supports books declares:\n\n${bare({ a: 1 })}\nClients learn of it from the server's capabilities:\n\n${bare({ b: "x" })}`,
    "a?: number",
    "b?: string",
  ],
  "examples whose side is in a comment": [
    fence(
      "jsonc",
      `// Client\n{ "extensions": { "${ID}": { "a": 1, } } }\n\n// Server\n{ "extensions": { "${ID}": { "b": true /* … */ } } }`,
    ),
    "a?: number",
    "b?: boolean",
  ],
  "examples whose side is in a heading": [`## Server capabilities\n\n${bare({ a: 1 })}`, null, "a?: number"],
  "an example beside other capabilities": [
    fence("json", { capabilities: { sampling: {}, extensions: { [ID]: { a: 1 } } } }),
    "a?: number",
    null,
  ],
  "fragments with placeholders": [
    md`## Negotiation\n\n**Server settings.** It sends:\n\n${fence("json", `"extensions": {\n  ...\n  "${ID}": { "keys": "<url>", "max": <integer>, ... }\n}`)}
**Client settings.** It sends:\n\n${fence("json", `"${ID}": { "wants": true }`)}`,
    "wants?: boolean",
    "keys?: string, max?: integer",
  ],
  "an HTTP exchange under JSX tags": [
    `<Tabs>\n  <Tab title="HTTP">\n    \`\`\`http\n    POST /mcp HTTP/1.1\n    Host: example.com\n\n    {"params":{"_meta":{"io.modelcontextprotocol/clientCapabilities":{"extensions":{"${ID}":{"a":[1]}}}}}}\n    \`\`\`\n  </Tab>\n</Tabs>`,
    "a?: number[]",
    null,
  ],
  "a bare settings object": [
    md`## Negotiation\n\nThe server's settings object looks like this:\n\n${fence("json", { a: 1 })}`,
    null,
    "a?: number",
  ],
  "a bare type": [
    md`The client's settings object is:\n\n${fence("ts", "{\n  a: string;\n  b?: number;\n}")}`,
    "a: string, b?: number",
    null,
  ],
  "field tags": [
    '## Server settings\n\n<ParamField path="a" type="string[]" required>\n  One.\n</ParamField>\n\n<ParamField path="b" type="integer">Two.</ParamField>',
    null,
    "a: string[], b?: integer",
  ],
  "a table after an example": [
    md`${advertised("server", { mode: "fast", unit: "EUR" })}
| Field | Type | Required | Description |
|-|-|-|-|
| ´mode´ | ´"fast" \\| "exact"´ | Yes | How. |
| ´pageSize´ | integer (1–100) | No | Size. |
| ´keys´ | array of strings | Yes, if signed | Keys. |
| ´sync´ | boolean | – | Reserved for future use. |

## Requests\n\n${advertised("client", { mode: "fast" })}`,
    "mode?: string",
    'mode: "fast"|"exact", pageSize?: integer, keys?: string[], unit?: string',
  ],
  "a table for each side, far from the examples": [
    md`${advertised("server", { ttl: 1 })}\n## Extension settings\n\nServer settings, in ´server/discover´:\n
| Field | Type | Required |\n|-|-|-|\n| ´ttl´ | integer | MUST |\n| ´uri´ | string (URI) | SHOULD |\n
Client settings:\n\n| Field | Type | Required |\n|-|-|-|\n| ´maxBytes´ | integer | MAY |`,
    "maxBytes?: integer",
    "ttl: integer, uri?: string",
  ],
  "a table with a column for the side": [
    md`## Settings\n\n| Name | Sent by | Type | Optional |\n|-|-|-|-|\n| a | Client | string | no |\n| b | Server | bool | yes |\n| c | Both | ´number[]´ | ✓ |`,
    "a: string, c?: number[]",
    "b?: boolean, c?: number[]",
  ],
  "a table with paths": [
    md`## Server settings\n\n| Field | Type | Required |\n|-|-|-|\n| ´limits´ | object | no |\n| ´limits.max´ | integer | yes |\n| ´books[].id´ | string | yes |`,
    null,
    "limits?: { max: integer }, books?: { id: string }[]",
  ],
  "a table without types, and an example with them": [
    md`${advertised("client", { tags: ["a"] })}\n| Setting | Meaning |\n|-|-|\n| ´tags´ | Required. What to show. |\n| ´quiet´ | Whether to hush. |`,
    "tags: string[], quiet?: boolean",
    null,
  ],
  "lists in several styles": [
    md`## Negotiation\n\nThe client's settings object has these fields:\n
- ´a´ (string, REQUIRED): One.
- **´b´** (optional, ´"x"´ or ´"y"´) — Two.
- **c** (*boolean*): Three, for the required scopes.
- ´d: number[]´ - Four.
- ´e´: ´integer´, required. Five.
- ´f´ (object, optional):
  - ´g´ (string, required): Six.
- ´h´ (array of strings; required when ´c´ is set)

Later versions may add:

- ´z´ (string): Never.`,
    'a: string, b?: "x"|"y", c?: boolean, d?: number[], e: integer, f?: { g: string }, h?: string[]',
    null,
  ],
  "paragraphs that each define a field": [
    md`${advertised("server", { a: 1 })}\n´a´ (required): One.\n\n´b´ (string, optional): Two.`,
    null,
    "a: number, b?: string",
  ],
  "one list for both sides": [
    md`## Capabilities\n\n${advertised("client", { up: {} })}${advertised("server", { up: {}, max: 1 })}
The settings object has these fields:\n\n- ´up´ _(optional)_: Uploads.\n- ´max´ _(required, servers only)_: The most.`,
    "up?: object",
    "up?: object, max: number",
  ],
  sentences: [
    md`## Capability negotiation\n\n${advertised("server", { a: 1, b: "x", c: "y" })}
The server's settings object has one more member: ´live´ (boolean, optional, default ´false´).
The ´a´ field is REQUIRED. ´b´ is required when ´a´ is 0. Servers MUST include the ´c´ field.`,
    null,
    "live?: boolean, a: number, b?: string, c: string",
  ],
  "types named for each side": [
    fence(
      "ts",
      `interface Base { version: string }\ninterface LedgerClientSettings extends Base { view?: View }\ninterface View { rows: number | null }\ntype LedgerServerSettings = Base & { books: Record<string, boolean> }\ninterface HostCapabilities { links?: {} }`,
    ),
    "view?: View, version: string",
    "books: Record<boolean>, version: string",
  ],
  "a type that only one side's example fits": [
    advertised("client", { version: "1" }) +
      advertised("server", {}) +
      `## Schema\n\n${fence("typescript", "export interface LedgerSettings {\n  version: string;\n  tags?: string[];\n}")}`,
    "version: string, tags?: string[]",
    null,
  ],
  "a type inside the capabilities type": [
    fence(
      "typescript",
      `interface ServerCapabilities {\n  extensions?: {\n    "${ID}"?: { mode: "a"; tree?: Tree };\n  };\n}\ninterface Tree { kids: Tree[] }`,
    ),
    null,
    'mode: "a", tree?: Tree',
  ],
  "an unnamed type": [
    md`Clients declare:\n\n${fence("typescript", `{\n  capabilities: {\n    extensions: {\n      "${ID}": {\n        events?: string[],  // Which\n        max: number\n      }\n    }\n  }\n}`)}`,
    "events?: string[], max: number",
    null,
  ],
  "a type that an example's objects fit": [
    advertised("server", { openBooks: [{ id: "a" }] }) +
      `## Types\n\n${fence("ts", "interface LedgerBook { id: string; closed?: boolean }")}`,
    null,
    "openBooks?: LedgerBook[]",
  ],
  "an unlabelled JSON Schema": [
    md`## Client settings\n\n${fence("json", { type: "object", required: ["a"], properties: { a: { type: "string" } } })}`,
    "a: string",
    null,
  ],
  "nothing that isn't a setting": [
    md`## Capability negotiation\n\n${advertised("client", {})}\nNo extension-specific settings are defined.\n
A request's ´_meta´ has:\n\n- ´trace´ (string, required): The trace.\n
This is invalid:\n\n${advertised("client", { wrong: 1 })}
${fence("json", { error: { data: { requiredCapabilities: { extensions: { [ID]: { needed: 1 } } } } } })}
${advertised("server", { theirs: 1 }, "org.sample/queue")}
## Entries\n\n${fence("json", { _meta: { [ID]: { entry: 1 } } })}\n| Field | Type |\n|-|-|\n| ´entry´ | number |\n
${fence("ts", "interface SandboxSettings { strict: boolean }")}
## Future work\n\n${advertised("client", { later: true })}`,
    null,
    null,
  ],
};

describe("reads settings from", () => {
  test.each(Object.entries(CASES))("%s", async (_, [body, client, server]) => {
    const { settings } = await extensionOf(prose(body));
    expect([outline(settings.client), outline(settings.server)]).toEqual([client, server]);
  });
});

test("keeps descriptions, defaults and lines", async () => {
  const text = prose(
    md`## Server settings\n\n| Setting | Type | Default | Meaning |\n|-|-|-|-|\n| ´a´ | string | | One. |\n| ´live´ | boolean | ´false´ | Sends **updates**. |`,
  );
  const { server } = (await extensionOf(text)).settings;
  expect(server.schema).toEqual({
    type: "object",
    properties: {
      a: { type: "string", description: "One." },
      live: { type: "boolean", description: "Sends updates.", default: false },
    },
  });
  expect(server).toMatchObject({ source: "table", line: lineOf(text, "| Setting") });
  expect(server.locate("/properties/live/type").line).toBe(lineOf(text, "`live`"));
});

test("lists the examples that are whole values", async () => {
  const text = prose(
    advertised("client", { a: 1 }) +
      fence("json", `{ "result": { "capabilities": { "extensions": { "${ID}": { ... } } } } }`),
  );
  expect((await extensionOf(text)).examples).toEqual([
    { side: "client", settings: { a: 1 }, file: "specs/ledger.md", line: lineOf(text, `"${ID}"`) },
  ]);
});

test("asks whose settings they are when nothing says, until the config does", async () => {
  const text = prose(bare({ a: 1 }));
  const { extensions, findings } = await read(text);
  expect(Object.values(extensions[0].settings).map(outline)).toEqual(["a?: number", "a?: number"]);
  const config = JSON.parse(`{${findings[0].hint.split("\n")[1]}}`);
  expect(Object.values((await extensionOf(text, {}, config)).settings).map(outline)).toEqual(["a?: number", null]);
});

describe("schema files", () => {
  const settings = { type: "object", properties: { a: { type: "integer" } } };
  const listed = md`${advertised("client", { a: 1 })}\n- ´a´ (integer, required): One.\n\n`;

  test("one that is linked beats the prose, which becomes its rival", async () => {
    const files = { "schema/all.json": JSON.stringify({ $defs: { Entry: {}, LedgerClientCapabilities: settings } }) };
    const extension = await extensionOf(prose(`${listed}See the [schema](../schema/all.json).`), files);
    expect(extension.settings).toMatchObject({
      client: { source: "schema-file", file: "schema/all.json", schema: settings },
      server: null,
    });
    expect(extension.rivals.map(({ side, shape }) => [side, outline(shape)])).toEqual([["client", "a: integer"]]);
    expect(extension.links).toEqual(["schema/all.json"]);
  });

  test.each([
    "[Server settings](./x.json)",
    "The server's settings are given by [this file](x.json).",
    "[server settings][s]\n\n[s]: x.json",
    md`The schema of the server's settings is in ´./x.json´.`,
  ])("a whole file: %s", async (body) => {
    const extension = await extensionOf(prose(body), { "specs/x.json": JSON.stringify(settings) });
    expect(Object.values(extension.settings).map(outline)).toEqual([null, "a?: integer"]);
  });

  test("one about something else is not the settings", async () => {
    const files = { "specs/schema.json": JSON.stringify({ title: "Card", properties: { name: {} } }) };
    expect((await extensionOf(prose("See the [schema](schema.json)."), files)).settings).toEqual({
      client: null,
      server: null,
    });
  });

  test("a broken or missing one is reported", async () => {
    const text = prose("[Client settings](x.json)");
    expect((await read(text, { "specs/x.json": "{\n  a" })).findings).toMatchObject([
      { level: "error", file: "specs/x.json", line: 2 },
    ]);
    expect((await read(text)).findings).toMatchObject([{ rule: "ambiguous-document", line: 5 }]);
  });

  test("one that isn't linked is only a rival", async () => {
    const files = { "src/generated/schema.json": JSON.stringify({ $defs: { LedgerClientCapabilities: settings } }) };
    const extension = await extensionOf(prose(listed), files);
    expect(extension).toMatchObject({ settings: { client: { source: "list" } } });
    expect(extension.rivals).toMatchObject([{ side: "client", shape: { file: "src/generated/schema.json" } }]);
  });
});

test.each([
  [
    "an example in a sentence",
    md`A server declares ´capabilities.extensions["${ID}"] = { "pages": 3 }´.`,
    [null, "pages?: number"],
  ],
  [
    "the list after a sentence on the key's value",
    md`## Declaration\n\nClients and servers list the key ´${ID}´, with this value.\n\n- ´pages´ (integer): how many.`,
    ["pages?: integer", "pages?: integer"],
  ],
  [
    "a table under one side's heading, whatever a cell says",
    md`## Server settings\n\n| Member | Type | Meaning |\n|-|-|-|\n| ´unit´ | string | Any. |\n| ´strict´ | boolean | The server only returns exact hits. |`,
    [null, "unit?: string, strict?: boolean"],
  ],
  [
    "a table that marks one field as the server's",
    md`## Settings\n\n| Member | Type | Meaning |\n|-|-|-|\n| ´unit´ | string | Any. |\n| ´strict´ | boolean | Server-side only. |\n\n${advertised("client", { unit: "a" })}`,
    ["unit?: string", "unit?: string, strict?: boolean"],
  ],
])("reads %s", async (_, body, sides) => {
  expect(Object.values((await extensionOf(prose(body))).settings).map(outline)).toEqual(sides);
});
