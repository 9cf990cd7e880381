import { expect, test } from "vitest";
import { CORE_TYPES } from "../../../generator/core/types.js";
import { schemaIssues } from "../../../generator/schema/evaluate.js";
import { refsIn, withRefs } from "../../../generator/schema/link.js";

const $defs = Object.fromEntries(
  Object.entries(CORE_TYPES).map(([name, schema]) => [
    name,
    withRefs(schema, (ref) => ref.replace("mcp:", "#/$defs/")),
  ]),
);
const takes = (name, value) => schemaIssues({ $ref: `#/$defs/${name}`, $defs }, value).length === 0;

test("core types refer only to each other", () => {
  const refs = Object.values(CORE_TYPES).flatMap((schema) => [...refsIn(schema)]);
  expect(refs.filter((ref) => !Object.hasOwn(CORE_TYPES, ref.replace(/^mcp:/, "")))).toEqual([]);
});

test.each([
  ["EmptyResult", { resultType: "complete" }, []],
  ["JSONRPCRequest", { jsonrpc: "2.0", id: 2 ** 60, method: "a/b", more: 1 }, { jsonrpc: "2.0", method: "a/b" }],
  ["Annotations", { lastModified: "2026-01-01T00:00:00" }, { priority: 2 }],
  ["CreateMessageResult", { role: "assistant", model: "m", content: [{ type: "text", text: "" }] }, { role: "user" }],
  [
    "InputRequests",
    { login: { method: "elicitation/create", params: { mode: "url", message: "", url: "https://example.com" } } },
    { login: { method: "tools/call" } },
  ],
  ["InputResponses", { login: { action: "accept" } }, { login: { action: "later" } }],
  ["CacheableResult", { ttlMs: 0, cacheScope: "private" }, { cacheScope: "shared" }],
  ["InvalidParamsError", { code: -32602, message: "" }, { code: -32603, message: "" }],
])("%s takes what the protocol allows", (name, valid, invalid) => {
  expect([takes(name, valid), takes(name, invalid)]).toEqual([true, false]);
});
