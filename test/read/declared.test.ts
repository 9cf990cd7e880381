import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { advertised, declared, extensionOf, fence, ID, lineOf, outline, read } from "./support.js";

const object = (name) => ({ type: "object", properties: { [name]: { type: "string" } } });

test("reads every part of the declared form", async () => {
  const text = [
    `---\nextension: ${ID}\nstage: Beta # for now\nfallback: reject\nicons:\n  - src: https://example.com/a.png\nlayout: wide\n---\n# Ledger\n`,
    fence("jsonc settings=client", '{ "$ref": "../shared/client.json", /* why */ }'),
    fence("json params=books/open", object("id")),
    fence("json result=books/open", object("rows")),
    fence('JSON params="books/full" from=server title="Full"', object("id")),
    advertised("server", { shown: true }),
    "## Fallback\n\nServers MUST refuse.\n\n## `books/other`",
  ].join("\n");
  const extension = await extensionOf(text, { "shared/client.json": JSON.stringify(object("a")) });
  expect(extension).toMatchObject({
    id: ID,
    line: 2,
    title: "Ledger",
    stage: "beta",
    icons: [{ src: "https://example.com/a.png" }],
    settings: { client: { source: "declared", schema: object("a") }, server: null },
    fallback: { mode: "reject", notes: "Servers MUST refuse.", line: lineOf(text, "## Fallback") },
    methods: [
      {
        name: "books/open",
        kind: "request",
        from: "client",
        params: { schema: object("id") },
        result: { schema: object("rows") },
      },
      { name: "books/full", kind: "notification", from: "server", result: null },
    ],
    requirements: [{ text: "Servers MUST refuse." }],
    examples: [{ side: "server", settings: { shown: true } }],
    links: ["shared/client.json"],
  });
});

test("the manual's example reads as it says", async () => {
  const manual = readFileSync(new URL("../../docs/spec-format.md", import.meta.url), "utf8");
  const { settings, methods, fallback } = await extensionOf(/````md\n(.*?)````/s.exec(manual)[1]);
  expect([outline(settings.client), settings.server, fallback.mode]).toEqual(["formats: string[]", null, "core"]);
  expect(methods).toMatchObject([{ name: "search/query", kind: "request" }]);
});

test("one settings block covers both sides", async () => {
  const { settings } = await extensionOf(declared(fence("json settings", object("a"))));
  expect(settings.client.schema).toEqual(object("a"));
  expect(settings.server).toBe(settings.client);
});

test("front matter alone leaves the rest to the prose", async () => {
  const { settings, methods } = await extensionOf(declared(`${advertised("client", { a: 1 })}\n## \`books/open\``));
  expect([outline(settings.client), methods[0].name]).toEqual(["a?: number", "books/open"]);
});

test("a fence that is commented out, quoted in a longer fence or only titled declares nothing", async () => {
  const broken = fence("json settings", "{");
  const body = `<!--\n${broken}-->\n{/*\n${broken}*/}\n\`\`\`\`md\n${broken}\`\`\`\`\n${fence("json Tool result", "{")}`;
  expect((await extensionOf(declared(body))).settings).toEqual({ client: null, server: null });
});

describe("refuses, with the line,", () => {
  const front = (lines) => `---\nextension: ${ID}\n${lines}\n---\n`;
  test.each([
    ["a bad identifier", declared("", "ledger"), "invalid-identifier", 2],
    ["an identifier that is no text", declared("", "[a]"), "invalid-front-matter", 2],
    ["a mistyped key", `---\nextention: ${ID}\n---\n`, "invalid-front-matter", 2],
    ["a key without its space", `---\nextension:${ID}\n---\n`, "invalid-front-matter", 2],
    ["unclosed front matter", `---\nextension: ${ID}\n\n# Ledger\n`, "invalid-front-matter", 1],
    ["another mistyped key", front("fallbak: reject"), "invalid-front-matter", 3],
    ["a mistyped value", front("stage: stabel"), "invalid-front-matter", 3],
    ["a repeated key", front("stage: beta\nstage: stable"), "invalid-front-matter", 4],
    ["icons without a source", front("icons: [a.png]"), "invalid-front-matter", 3],
    ["blocks without an identifier", `# Ledger\n\n${fence("json settings", {})}`, "missing-identifier", 3],
    ...[
      "json setings",
      "json settings=clinet",
      "json settings client",
      "json settings:client",
      "yaml settings",
      "json params",
      "json param=a/b",
      "json params=a/b form=server",
      "json params=a/b from=host",
      "json params=a/b result=a/b",
    ].map((label) => [`the label ${label}`, declared(fence(label, {})), "invalid-block", 4]),
    [
      "the same block twice",
      declared(fence("json settings", {}) + fence("json settings=server", {})),
      "invalid-block",
      7,
    ],
    ["broken JSON", declared(fence("json settings", '{\n"a" 1\n}')), "invalid-json", 6],
    ["an invalid schema", declared(fence("json settings", { type: "text" })), "invalid-schema", 6],
    ["a dangling reference", declared(fence("json settings", { $ref: "no.json" })), "dangling-ref", 6],
    ["settings that are a list", declared(fence("json settings", { type: "array" })), "settings-not-object", 6],
    [
      "settings that are no object either way",
      declared(fence("json settings", { anyOf: [{ const: 1 }, false] })),
      "settings-not-object",
      5,
    ],
  ])("%s", async (_, text, rule, line) => {
    expect(await read(text)).toMatchObject({
      extensions: [],
      skipped: [],
      findings: [{ rule, level: "error", file: "specs/ledger.md", line }],
    });
  });
});

test("reports every faulty block in one run", async () => {
  const { findings } = await read(declared(fence("json settings", "{") + fence("json params=a/b", "[")));
  expect(findings).toHaveLength(2);
});

test.each(['title="Settings" settings', "{1,3} showLineNumbers settings"])("reads the label json %s", async (label) => {
  const text = `---\nextension: com.example/a\n---\n\`\`\`json ${label}\n{ "required": ["a"] }\n\`\`\`\n`;
  expect((await read(text)).extensions[0].settings.client.schema).toEqual({ required: ["a"] });
});
