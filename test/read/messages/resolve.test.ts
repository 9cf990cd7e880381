import { describe, expect, test } from "vitest";
import { advertised, declared, extensionOf, fence, lineOf, prose } from "../support.js";
import { call, linesOf, reply, surfaceOf, table } from "./surface.js";

const reads = async (_, body, expected, id) =>
  expect(await surfaceOf(body, typeof id === "string" ? id : undefined)).toBe(expected);
const withMeta = (meta) => call("tools/call", { name: "add", _meta: meta });
const TASKS = "io.modelcontextprotocol/tasks";

describe("a method", () => {
  test.each([
    ["is a notification without an id", fence("json", { jsonrpc: "2.0", method: "books/full" }), "books/full!"],
    [
      "is a request with one, whatever the heading",
      `## Notifications\n\n### ´books/end´\n\n${call("books/end")}`,
      "books/end",
    ],
    ["may be in a core namespace", call("tools/resolve"), "tools/resolve"],
    ["may start with the identifier", "Clients send ´com.example/ledger/sum´.", "com.example/ledger/sum from client"],
    [
      "in running text counts in its own namespace",
      `${call("books/open")}\nIt sends ´notifications/books/changed´.`,
      "books/open; notifications/books/changed!",
    ],
    ["in running text is only hinted at in another", "It sends a ´mail/send´ request.", "unread mail/send looks like"],
    [
      "that misspells another is only hinted at",
      `${call("books/open")}\nA ´book/open´ request.`,
      "books/open; unread book/open looks like",
    ],
    ["of the core is not the extension's", call("tools/call") + call("tasks/get") + call("initialize"), ""],
    ["that left the core is that of the extension named for it", call("tasks/get"), "tasks/get", TASKS],
    ["of another extension is not its own", `It needs the ´org.sample/queue´ extension.\n\n${call("queue/poll")}`, ""],
    ["of an official extension is hinted at", call("ui/initialize"), "unread ui/initialize looks like"],
    ["in a text in another script is found", "服务器必须实现 ´ledger/sum´。", "ledger/sum"],
    ["is no key", 'Set ´_meta["ledger/sum"]´.', "meta ledger/sum"],
  ])("%s", reads);

  test("stands where it is defined, and has the description beside it", async () => {
    const text = prose("Clients send `books/open`.\n\n## `books/open`\n\nOpens a book. It may take long.");
    const [method] = (await extensionOf(text)).methods;
    expect(method).toMatchObject({ line: lineOf(text, "## `books"), description: "Opens a book." });
    expect(method.origins.map(({ line }) => line)).toContain(lineOf(text, "Clients send"));
  });

  test("is not added by the prose around declared ones", async () => {
    const { methods } = await extensionOf(
      declared(fence("json params=books/open", { type: "object" }) + call("books/close")),
    );
    expect(methods.map(({ name }) => name)).toEqual(["books/open"]);
  });
});

describe("the sender", () => {
  const OPEN = `${call("books/open")}\n`;
  test.each([
    ["is unknown unless it is said", OPEN, "books/open"],
    ["is either where both are named", `${OPEN}Clients send ´books/open´. Servers send ´books/open´.`, "books/open"],
    [
      "is that of an arrow before that of a sentence",
      "## ´books/open´ (server → client)\n\nClients send ´books/open´.",
      "books/open from server",
    ],
    [
      "is that of a sentence before that of a heading above",
      `## Server → Client\n\n${OPEN}Clients send this request.`,
      "books/open from client",
    ],
    ["is no subject of another clause", `${OPEN}Once the client receives it, it tries ´books/open´.`, "books/open"],
    [
      "is the client where a host sends to a server",
      `${OPEN}The host sends ´books/open´ to the server.`,
      "books/open from client",
    ],
    [
      "is outside MCP where the rest of the namespace is",
      `## ´books/ask´ (View → Host)\n\n## Other\n\n${OPEN}The host sends ´books/open´.`,
      "books/ask view>host; books/open null>null",
    ],
  ])("%s", reads);
});

describe("the setting that a method is behind", () => {
  const GATED = `${call("books/audit")}\nThe ´books/audit´ method is gated by ´audit´.`;
  test.each([
    ["is the receiver's", advertised("server", { audit: true }) + GATED, "books/audit when audit"],
    ["is not the sender's", advertised("client", { audit: true }) + GATED, "books/audit"],
    ["is no other name", GATED, "books/audit"],
  ])("%s", reads);
});

describe("a _meta key", () => {
  const FIELDS = "- ´cents´ (integer, required): How many.\n- ´unit´ (string): Of what.\n\n";
  test.each([
    [
      "under the vendor's prefix needs only an example",
      withMeta({ "com.example/sum": 1 }),
      "meta com.example/sum on params:tools/call",
    ],
    ["that only illustrates is hinted at", withMeta({ "org.sample/x": 1 }), "unread org.sample/x looks like"],
    [
      "without a prefix counts once the text names it",
      `${withMeta({ sum: 1 })}\nSet ´sum´.`,
      "meta sum on params:tools/call",
    ],
    [
      "of the core is not its own",
      withMeta({ progressToken: 1, "io.modelcontextprotocol/logLevel": "info" }),
      "",
      TASKS,
    ],
    [
      "under the core's prefix may be",
      withMeta({ "io.modelcontextprotocol/age": 1 }),
      "meta io.modelcontextprotocol/age on params:tools/call",
      TASKS,
    ],
    [
      "of another extension is not",
      `It needs the ´com.example/queue´ extension.\n\n${withMeta({ "com.example/queue": 1, ui: {} })}`,
      "",
    ],
    [
      "is on any request where the text names none",
      `A request has ´_meta.sum´.\n\n${withMeta({ sum: 1 })}`,
      "meta sum on params:*",
    ],
    [
      "is on the requests that it names",
      "A request has ´_meta.sum´. It is ´_meta.sum´ of a ´prompts/get´ request.",
      "meta sum on params:prompts/get",
    ],
    [
      "has a shape only where its example has those fields",
      FIELDS + withMeta({ "com.example/sum": {} }) + reply({ _meta: { "com.example/sum": { cents: 1, unit: "EUR" } } }),
      "meta com.example/sum on params:tools/call; meta com.example/sum on result:tools/call { cents: integer, unit?: string }",
    ],
  ])("%s", reads);
});

describe("an addition to a core message", () => {
  const TASK = call("tools/call") + reply({ resultType: "task" });
  test.each([
    [
      "may be a result type, with the type that the text gives it",
      `A ´QuoteResult´ has ´resultType: "quote"´.\n\n${fence("ts", "interface QuoteResult { cents: number }")}\n## Example\n\n${call("tools/call")}${reply({ resultType: "quote" })}`,
      "result=tools/call quote QuoteResult; type QuoteResult { cents: number }",
    ],
    ["is not the task, in another extension", TASK, ""],
    ["is the task, in the one named for it", TASK, "result=tools/call task", TASKS],
    [
      "has the fields that the core lacks, from every place, and none is required",
      `## ´tools/call´\n\nParams:\n\n- ´name´ (string, required): Which.\n- ´book´ (string, required): Where.\n\n## More\n\nSet ´page´.\n\n${call("tools/call", { name: "a", page: 1 })}`,
      "params=tools/call { book?: string, page?: any }",
    ],
    [
      "is none where a core message is only quoted",
      "## ´tools/call´\n\nParams:\n\n- ´name´ (string, required): Which.",
      "",
    ],
  ])("%s", reads);
});

describe("an error", () => {
  const shown = (code, message) => fence("json", { error: { code, message } });
  test.each([
    [
      "is one for each code",
      `It returns ´-32010´ (Full).\n\n${shown(-32010, "Book 7 is full")}`,
      'error -32010 "Full"',
    ],
    ["of the core has its usual message", shown(-32602, "No book 7"), 'error -32602 "Invalid params"'],
    [
      "is one for each name",
      table("Code | Name", "-32602 | ´NoBook´", "-32602 | ´NoPage´"),
      'error -32602 NoBook "Invalid params"; error -32602 NoPage "Invalid params"',
    ],
    [
      "is not named by a class of errors",
      table("Code | Type", "-32010 | ´RpcError´", "-32011 | ´RpcError´"),
      "error -32010; error -32011",
    ],
  ])("%s", reads);
});

describe("what gave nothing is listed", () => {
  test.each([
    [
      "if it is a table that only names a method in passing",
      `${call("books/open")}\n## Other\n\n${table("Field | Type | Description", "´sum´ | number | See ´books/open´")}`,
      "books/open; unread This table describes",
    ],
    ["once", "Set ´com.example/sum´. Then set ´com.example/sum´ again.", "unread com.example/sum has the"],
    [
      "unless it is declared elsewhere",
      `Set ´com.example/sum´.\n\n${withMeta({ "com.example/sum": 1 })}`,
      "meta com.example/sum on params:tools/call",
    ],
  ])("%s", reads);
});

test("a table that bears a type's name gives a message that type", async () => {
  const body = `${call("books/open", { id: "a" })}\nA ´Book´ has:\n\n- ´id´ (string, required): Which.`;
  expect(await surfaceOf(body)).toBe("books/open params Book; type Book { id: string }");
});

test("YAML examples read as JSON ones do", async () => {
  const yaml = fence("yaml", "jsonrpc: '2.0'\nid: 1\nmethod: books/open\nparams:\n  _meta:\n    com.example/sum: 1");
  const extension = await extensionOf(prose(yaml));
  expect(linesOf(extension)).toEqual(["books/open", "meta com.example/sum on params:books/open"]);
  expect(extension.messageExamples).toMatchObject([
    { method: "books/open", value: { _meta: { "com.example/sum": 1 } } },
  ]);
});

test.each([
  ["## Rationale\n\n### ´ledger/sum´", "unread ledger/sum stands only"],
  [`${call("books/open")}\n## Future work\n\n${call("books/sum")}`, "books/open; unread books/sum stands only"],
  [
    `${call("books/open")}\n## Rationale\n\n${call("books/open")}\n${call("mail/send")}\n${call("tools/call")}`,
    "books/open",
  ],
])("a method that only an aside has is unread if its namespace is the extension's: %j", async (body, expected) => {
  expect(await surfaceOf(body)).toBe(expected);
});

test.each([
  ["A tool has ´_meta.sum´. Resources and prompts have that key too.", "meta sum on prompt,resource,tool"],
  ["Any request has ´_meta.sum´. A tool may read that key.", "meta sum on params:*"],
])("a sentence on the section's key only widens its items: %j", async (body, expected) => {
  expect(await surfaceOf(body)).toBe(expected);
});

test.each([
  ["A tool has ´_meta.sum´.", "SumMeta { cents: number }", "meta sum on tool SumMeta;"],
  ["A tool has ´_meta.sum´.", "SumMeta { sum: number }", "meta sum on tool;"],
  ["It fails with ´BOOK_FULL´ (´-32010´).", "BookFullErrorData { left: number }", "BOOK_FULL data BookFullErrorData;"],
])("a type that is named after a key or an error is its shape: %j, %j", async (text, type, expected) => {
  expect(await surfaceOf(`${text}\n\n## Types\n\n${fence("ts", `interface ${type}`)}`)).toContain(expected);
});

test.each(["Yes¹", "Yes\\*", "Required †", "Yes[^1]"])("a field marked %j is required only sometimes", async (cell) => {
  const fields = table("Field | Type | Required", `´id´ | string | ${cell}`);
  expect(await surfaceOf(`## ´books/open´\n\nParams:\n\n${fields}`)).toBe("books/open params { id?: string }");
});

test("a sentence on whom a message is received from overrules the heading that it is filed under", async () => {
  const filed = "## Notifications (Host → View)\n\n´books/notifications/size´ - The size changed.";
  const said = "Hosts MUST listen for ´books/notifications/size´ notifications from the view.";
  expect(await surfaceOf(`${said}\n\n${filed}`)).toBe("books/notifications/size! view>host");
});
