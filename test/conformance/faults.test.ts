import { expect, test } from "vitest";
import { notesUrl } from "./support/notes-http.js";
import { notesCommand } from "./support/processes.js";
import { run, said } from "./support/run.js";
import { NOTES_CALLS, notesSpec } from "./support/specs.js";

const SPEC = notesSpec();
const ON_STDIO = [
  "none on stdio",
  "crashes on invalid params",
  "logs to stdout",
  "never answers",
  "answers a notification on stdio",
];

async function runWith(fault, options) {
  const target = ON_STDIO.includes(fault) ? notesCommand(fault.replace(" on stdio", "")) : await notesUrl(fault);
  return run(target, SPEC, { calls: NOTES_CALLS, ...options });
}

test.concurrent.each(["none", "none on stdio"])(
  "with the fault %s a server passes, and every method is reached",
  async (fault) => {
    const testing = await runWith(fault);
    expect(said(testing)).toEqual([]);
    expect(testing).toMatchObject({ checks: { failed: 0, unreached: 0 }, tested: [{ eras: ["legacy", "modern"] }] });
    expect(testing.requirements).toMatchObject({ total: 4, uncovered: [{ text: expect.stringContaining("a year") }] });
  },
);

const ACCEPTED = "invalid-request-accepted";

test.concurrent.each([
  ["ignores required", ACCEPTED, 'must have the field "title"'],
  ["ignores type", ACCEPTED, "/title must be of type string"],
  ["ignores boolean", ACCEPTED, "/pinned must be of type boolean"],
  ["ignores minLength", ACCEPTED, "at least 1 character"],
  ["ignores maxLength", ACCEPTED, "at most 40 characters"],
  ["ignores enum", ACCEPTED, "/color must be one of"],
  ["ignores items", ACCEPTED, "/tags/0 must be of type string"],
  ["ignores pattern", ACCEPTED, "must match the pattern"],
  ["ignores maxItems", ACCEPTED, "at most 3 items"],
  ["ignores uniqueItems", ACCEPTED, "duplicate items"],
  ["ignores nested fields", ACCEPTED, "/layout"],
  ["ignores additionalProperties", ACCEPTED, "is not allowed"],
  ["ignores integer", ACCEPTED, "/limit must be of type integer"],
  ["ignores minimum", ACCEPTED, "at least 1, but is 0"],
  ["ignores maximum", ACCEPTED, "at most 50, but is 51"],
  ["wrong code for invalid params", "wrong-error-code", "-32603"],
  ["refuses a listed value", "valid-request-refused", '"blue" at /color'],
  ["refuses a long title", "valid-request-refused", "at /title"],
  ["refuses the maximum", "valid-request-refused", "50 at /limit"],
  ["requires an optional field", "valid-request-refused", "without /limit"],
  ["always fails", "valid-request-refused", "notes/search"],
  ["fails on its own ids", "valid-request-refused", "-32603"],
  ["serves an unknown id", "unknown-name-mishandled", "it gave a result"],
  ["wrong code for an unknown id", "unknown-name-mishandled", "-32603"],
  ["result lacks a field", "result-invalid", '/note must have the field "title"'],
  ["unlisted value in a result", "result-invalid", '"pink"'],
  ["null for an optional field", "result-invalid", "/note/words must be of type integer, but is null"],
  ["null for a list", "result-invalid", "/notes must be of type array"],
  ["result breaks a pattern", "result-invalid", "/note/noteId must match"],
  ["wrong item", "result-invalid", "/notes/0/words"],
  ["wrong result for one value", "result-invalid", "/words must be at least 0"],
  ["extra field in a closed result", "result-invalid", "/ok is not allowed"],
  ["wrong variant", "result-invalid", 'must have the field "bytes"'],
  ["wrong result of its own type", "result-invalid", "resultType=job"],
  ["unknown result type", "result-invalid", '"partial"'],
  ["wrong error data", "error-invalid", "error=NoSuchNote"],
  ["text as error code", "error-invalid", '"4004"'],
  ["wrong _meta on a tool", "meta-invalid", 'the tool "count"'],
  ["wrong _meta on a prompt", "meta-invalid", 'the prompt "sum-up"'],
  ["wrong _meta on a resource", "meta-invalid", 'the resource "all"'],
  ["wrong _meta on contents", "meta-invalid", "notes://all"],
  ["wrong _meta on content", "meta-invalid", "content block"],
  ["wrong _meta on a result", "meta-invalid", "the result of tools/call"],
  ["wrong notification", "message-invalid", "/noteId must be of type string"],
  ["sends a client's notification", "message-invalid", "only a client sends"],
  ["lacks a method", "method-missing", "notes/get"],
  ["serves a method that is off", "method-not-advertised", "notes/archive"],
  ["serves any client", "used-without-declaration", "notes/search"],
  ["remembers a declaration", "used-without-declaration", "Only in the modern era"],
  ["gives any client its result type", "used-without-declaration", '"job"'],
  ["notifies any client", "used-without-declaration", "notifications/notes/changed"],
  ["ignores a client's setting", "used-without-declaration", "watching is off"],
  ["refuses a client that declared it", "declaration-demanded", "-32021"],
  ["refusal without data", "malformed-refusal", "names nothing"],
  ["refusal names another extension", "malformed-refusal", "doesn't name com.example/notes"],
  ["wrong code for a refusal", "malformed-refusal", "-32600"],
  ["wrong settings", "advertised-settings-invalid", "/archiving"],
  ["advertises nothing", "nothing-tested", "com.example/notes"],
  ["no jsonrpc", "protocol-broken", '"jsonrpc"'],
  ["no resultType", "protocol-broken", "without a resultType"],
  ["malformed content", "protocol-broken", "/content/0"],
  ["answers a notification", "protocol-broken", "answered a notification"],
  ["answers a notification on stdio", "protocol-broken", "answered a notification"],
  ["crashes on invalid params", "no-answer", "exited with code 1"],
])("finds and names: %s", async (fault, rule, words) => {
  const { findings } = await runWith(fault);
  const errors = said({ findings: findings.filter(({ level }) => level === "error") });
  expect(errors).not.toEqual([]);
  for (const error of errors) expect(error).toMatch(new RegExp(`^${rule} `));
  for (const error of errors) expect(error).toContain(words);
});

test.concurrent.each([
  ["unknown error code", "error-undeclared"],
  ["ignores _meta", "invalid-extra-accepted"],
  ["logs to stdout", "stdout-not-json"],
])("warns of: %s", async (fault, rule) => {
  const { findings } = await runWith(fault);
  expect(new Set(findings.map((found) => `${found.level} ${found.rule}`))).toEqual(new Set([`warning ${rule}`]));
});

test("a method that never answers fails, and the rest is still tested", async () => {
  const { findings } = await runWith("never answers", { timeout: 15_000 });
  expect(findings).toMatchObject([{ rule: "no-answer", subject: "notes/export" }]);
});

test("a failure has the smallest request, the reply and the line of the spec", async () => {
  const { findings } = await runWith("ignores maximum");
  expect(findings).toMatchObject([
    {
      file: "specs/spec.md",
      request: { method: "notes/search", params: { limit: 51 } },
      reply: { result: { notes: expect.any(Array) } },
      hint: expect.stringMatching(/^Request: notes\/search \{.*\nReply: \{"result"/),
    },
  ]);
  expect(Object.keys(findings[0].request.params)).toEqual(["query", "limit"]);
  expect(SPEC.split("\n")[findings[0].line - 1]).toContain('"maximum": 50');
});

test("the seed decides the requests", async () => {
  const [first, again, other] = await Promise.all([7, 7, 8].map((seed) => runWith("ignores nested fields", { seed })));
  expect(again).toEqual(first);
  expect(other.findings).not.toEqual(first.findings);
});
