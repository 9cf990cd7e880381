import { describe, expect, test } from "vitest";
import { messageExampleInvalid } from "../../generator/lint/drift/message-example-invalid.js";
import { messagesDisagree } from "../../generator/lint/drift/messages-disagree.js";
import { readSpecs } from "../support/read-specs.js";
import { INTEGER, object, STRING, spec } from "../support/specs.js";

const messagesOf = (rule, extension) => [...rule.check(extension)].map(({ message }) => message.replace(/:\d+/g, ""));

describe("prose beside a schema file", () => {
  const HIT = object(
    { id: STRING, kind: { enum: ["file", "note"] }, spans: { type: "array", items: object({ at: INTEGER }) } },
    { required: ["id"] },
  );
  const AGREED = 'interface Hit { id: string; kind?: "file" | "note"; spans?: { at?: number }[] }';
  const drift = async (declaration) => {
    const [extension] = await readSpecs({
      "specs/a.md": spec({ body: `\`\`\`ts\n${declaration}\n\`\`\`` }),
      "hit.json": JSON.stringify({ $defs: { Hit: HIT } }),
      "extgen.config.json": JSON.stringify({ documents: { "specs/a.md": { messages: ["hit.json"] } } }),
    });
    return messagesOf(messagesDisagree, extension);
  };

  test("is quiet where they agree", async () => expect(await drift(AGREED)).toEqual([]));

  test("takes a field that can hold nothing for an absent one", async () => {
    expect(await drift(AGREED.replace("id: string;", "id: string; rank?: never;"))).toEqual([]);
  });

  test.each([
    ["id:", "id?:", "`id` is optional here, but required in hit.json."],
    ["id: string;", "", "`id` is missing here, but described in hit.json."],
    ["id: string;", "id: string; rank: number;", "`rank` is described here, but missing in hit.json."],
    ['"note"', '"memo"', '`kind` is allowed to be "memo" here, but "note" in hit.json.'],
    ['| "note"', "", '`kind` is not allowed to be "note" here, but is in hit.json.'],
    [/kind.*\]/, "", "`kind`, `spans` are missing here, but described in hit.json."],
    ["at?: number", "at?: string", "`spans[].at` is of type string here, but of type number in hit.json."],
  ])("%s → %s is reported", async (from, to, message) => {
    expect(await drift(AGREED.replace(from, to))).toEqual([message]);
  });
});

describe("a message example", () => {
  const blocks = {
    "params=search/query": object({ q: STRING }, { required: ["q"] }),
    "result=search/query": object({ total: INTEGER }),
    "result=tools/call resultType=later": object({}, { required: ["ticket"] }),
    "meta=com.example/cost on=result:tools/call": INTEGER,
    "error=Busy code=4001": object({ wait: INTEGER }),
  };
  const problems = async (method, part, value, isAbridged = false) => {
    const [extension] = await readSpecs({ "specs/a.md": spec({ blocks }) });
    const messageExamples = [{ method, part, value, isAbridged, file: "specs/a.md", line: 1 }];
    return messagesOf(messageExampleInvalid, { ...extension, messageExamples });
  };

  test.each([
    ["search/query", "params", { q: "a" }, { query: "a" }, '"q"'],
    ["search/query", "result", { total: 1 }, { total: "1" }, "/total must be of type integer"],
    ["tools/call", "result", { content: [] }, { resultType: "later" }, '"ticket"'],
    ["tools/call", "result", { _meta: { "com.example/cost": 1 } }, { _meta: { "com.example/cost": "1" } }, "/_meta/"],
    [null, "error", { code: 4001, data: { wait: 1 } }, { code: 4001, data: { wait: "1" } }, "/data/wait"],
  ])("of %s's %s is held to the spec, unless it is abridged", async (method, part, valid, invalid, cause) => {
    expect(await problems(method, part, valid)).toEqual([]);
    expect(await problems(method, part, invalid)).toEqual([expect.stringContaining(cause)]);
    expect(await problems(method, part, invalid, true)).toEqual([]);
  });
});
