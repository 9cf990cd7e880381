import { describe, expect, test } from "vitest";
import { extensionOf, fence, md, outline, prose } from "./support.js";

const call = (method) => fence("json", { jsonrpc: "2.0", id: 1, method });

describe("finds methods in", () => {
  test.each([
    [
      "messages",
      call("books/open") + fence("json", { jsonrpc: "2.0", method: "books/closed" }) + call("tools/resolve"),
      "books/open, books/closed!, tools/resolve",
    ],
    [
      "headings",
      md`## 3.1 ´books/open´\n\n## Request: ´books/list´\n\n## books/close\n\n## Client/Server\n\n## ´text/csv´`,
      "books/open, books/list, books/close",
    ],
    [
      "a table",
      md`| Method | Kind |\n|-|-|\n| ´books/open´ | Request |\n| ´books/full´ | Notification |\n| ´tools/list´ | Request |`,
      "books/open, books/full!",
    ],
    [
      "a list",
      md`It adds two methods:\n\n- ´books/open´, which opens one.\n- ´books/close´ (optional).\n\nKeys:\n\n- ´books/id´: no method.`,
      "books/open, books/close",
    ],
    [
      "a sentence",
      md`This extension introduces two methods, ´books/open´ and ´books/close´, beside ´tools/call´.`,
      "books/open, books/close",
    ],
    [
      "running text, in its own namespace",
      md`${call("books/open")}\nIt sends ´notifications/books/changed´, then a ´mail/send´ request.`,
      "books/open, notifications/books/changed!",
    ],
    [
      "types",
      fence("ts", 'interface FullNotification { method: "books/full" }\ntype Open = { method: "books/open" }'),
      "books/full!, books/open",
    ],
    ["nothing of the core", call("tools/call") + call("tasks/get") + call("initialize") + call("..."), ""],
    [
      "nothing of another extension",
      md`It needs the ´org.sample/queue´ extension.\n\n## ´queue/poll´\n\n${call("queue/poll")}`,
      "",
    ],
    [
      "nothing planned or refused",
      md`There is no ´ledger/list´ method. A future version adds a ´ledger/sum´ method.\n\n## Rationale\n\n${call("ledger/old")}`,
      "",
    ],
    ["nothing nested or not RPC", fence("json", { method: "POST", payload: { method: "llm/complete" } }), ""],
  ])("%s", async (_, body, expected) => {
    const { methods } = await extensionOf(prose(body));
    expect(methods.map(({ name, kind }) => name + (kind === "notification" ? "!" : "")).join(", ")).toBe(expected);
  });
});

describe("reads params and results from", () => {
  test.each([
    [
      "named types",
      fence(
        "ts",
        'interface OpenRequest { method: "books/open"; params: { id: string } }\ninterface OpenResult { rows?: number }',
      ),
      ["id: string", "rows?: number"],
    ],
    [
      "types under the method's heading",
      md`## ´books/open´\n\n${fence("ts", "interface AParams { id: string }")}\n### Result\n\n${fence("ts", "interface AResult { rows?: number }")}`,
      ["id: string", "rows?: number"],
    ],
    [
      "messages written as types, whose single values are only examples",
      fence(
        "typescript",
        '{\n  id: 1,\n  method: "books/open",\n  params: { id: string, name: "x", mode?: "r" | "w" }\n}\n\n// Response\n{ id: 1, result: { rows: number } }',
      ),
      ['id: string, name: string, mode?: "r"|"w"', "rows: number"],
    ],
    [
      "tables and lists",
      md`## ´books/open´\n\n### Request\n\n| Field | Type | Required |\n|-|-|-|\n| ´id´ | string | yes |\n| ´_meta´ | object | yes |\n
Result fields:\n\n- ´rows´ (integer, optional): How many.\n\nError data:\n\n- ´why´ (string, required): Why not.`,
      ["id: string", "rows?: integer"],
    ],
    [
      "no example with a question mark in it",
      fence("ts", '{ method: "books/open", params: { id: "a", rows: 2, more?: {} } }'),
      [null, null],
    ],
    ["no example", fence("json", { method: "books/open", params: { id: "a" } }), [null, null]],
  ])("%s", async (_, body, expected) => {
    const [{ params, result }] = (await extensionOf(prose(body))).methods;
    expect([outline(params), outline(result)]).toEqual(expected);
  });
});

test("takes the direction from an arrow", async () => {
  const { methods } = await extensionOf(
    prose(`## Server → Client\n\n${call("books/ask")}\n## Others\n\n${call("books/open")}`),
  );
  expect(methods.map(({ from }) => from)).toEqual(["server", null]);
});
