import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stubSource } from "../../generator/stub/stub.js";
import { readSpecs } from "../support/read-specs.js";
import { requiring, SEARCH_BLOCKS, sdkProject, spec } from "../templates/support/specs.js";

const ID = "com.example/search";
const NOTES = `Send \`text\`, not */ \${markup}.\n\n@ts-expect-error\u2028process.exit(1)`;

const OLD = spec(ID, {
  "settings=server": requiring({ index: requiring({ name: { type: "string" } }) }),
  "params=search/query": SEARCH_BLOCKS["params=search/query"],
  "result=search/query": SEARCH_BLOCKS["result=search/query"],
});
const GROWN = spec(
  ID,
  {
    ...SEARCH_BLOCKS,
    "settings=server": requiring({
      index: requiring({ name: { type: "string" }, shards: { type: "integer", minimum: 2 } }),
      "match-mode": { enum: ["exact", "fuzzy"] },
    }),
    "params=search/stats": { type: "object" },
    "result=search/stats": requiring({
      state: { const: "ready" },
      tags: { type: "array", minItems: 1, items: { type: "string", pattern: "^#" } },
    }),
  },
  { notes: NOTES },
);
const read = async (text) => (await readSpecs({ "specs/search.md": text }))[0];
const [old, grown] = [await read(OLD), await read(GROWN)];

const stub = (extension, existing, side = "server") =>
  stubSource({ extension, side, importPath: "mcp-extensions/search", file: "search.ts", existing });
const FIRST = stub(old).text;

function isSubsequence(part, whole) {
  let position = 0;
  for (const character of whole) if (character === part[position]) position++;
  return position === part.length;
}
const withoutNotes = (text) => text.replace(/^\s*\/\/ >.*\r?\n/gm, "");

const EDITS = {
  untouched: (text) => text,
  "with CRLF and a byte order mark": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  "with tabs and single quotes": (text) => text.replaceAll("  ", "\t").replaceAll('"', "'"),
  renamed: (text) =>
    text
      .replace(/\bextension\b(?=\.| from)/g, "search")
      .replace("const handlers", "const mine")
      .replace("settings, handlers", "settings, handlers: mine"),
  "with a comment in place of the last comma": (text) => text.replace("  },\n};", "  } // mine\n};"),
  "with satisfies": (text) =>
    text.replace(/const handlers: (\S+) = (\{.*?\n\});/s, "const handlers = $2 satisfies $1;"),
  "spread where it is passed": (text) =>
    text.replace("settings, handlers", "settings: { ...settings }, handlers: { ...handlers }"),
  "with a spread": (text) =>
    text.replace(
      /const handlers: (\S+) = (\{.*?\n\});/s,
      "const base: Pick<$1, `search/query`> = $2;\nconst handlers: $1 = { ...base };",
    ),
  "on one line": (text) => text.replace(/Settings = \{.*?\n\};/s, "Settings = {index:{name:'mine'}};"),
};

describe("running it again", () => {
  test.each(Object.entries(EDITS))("on a stub %s only adds, and then has nothing to do", (_name, edit) => {
    const before = edit(FIRST);
    expect(stub(old, before)).toEqual({ text: before, added: [], warnings: [] });
    const { text, added, warnings } = stub(grown, before);
    expect([added, warnings]).toEqual([
      [
        "the setting match-mode",
        "the setting index.shards",
        "the handler for search/opened",
        "the handler for search/stats",
        "the current fallback notes",
      ],
      [],
    ]);
    expect(isSubsequence(withoutNotes(before), text)).toBe(true);
    expect(new Set(text.match(/\r?\n/g))).toEqual(new Set(before.match(/\r?\n/g)));
    expect(stub(grown, text)).toEqual({ text, added: [], warnings: [] });
  });

  test("keeps a comment wherever the owner put one", () => {
    const lines = FIRST.split("\n");
    const property = fc.property(fc.nat(lines.length - 1), fc.string(), (at, words) => {
      const before = lines.toSpliced(at, 0, `// mine: ${words}`).join("\n");
      const { text, added } = stub(grown, before);
      expect(text).toContain(`// mine: ${words}`);
      expect([added.length, stub(grown, text).text]).toEqual([5, text]);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("leaves the owner's choice among alternatives alone", async () => {
    const anyOf = [requiring({ url: { type: "string" } }), requiring({ path: { type: "string" } })];
    const extension = await read(spec(ID, { "settings=server": { type: "object", anyOf } }));
    const chosen = stub(extension).text.replace(/\b(url|path):/, (key) => (key === "url:" ? "path:" : "url:"));
    expect(stub(extension, chosen)).toEqual({ text: chosen, added: [], warnings: [] });
  });

  test("says what it can't see, and what the spec no longer has", () => {
    const moved = FIRST.replace(/const handlers: .*?\n\};/s, 'import { handlers } from "./handlers.js";');
    expect(stub(grown, moved).warnings).toEqual([expect.stringMatching(/handlers aren't written out.*search\/stats/)]);
    expect(stub(old, stub(grown).text).warnings).toContain("The spec has no method search/stats. Remove its handler.");
  });

  test.each([
    ["another file", "export const mine = 1;\n", /search\.ts exists/],
    ["the other side's stub", stub(old, undefined, "client").text, /isn't this stub/],
    ["another version's stub", FIRST.replace(ID, `${ID}-v2`), /isn't this stub/],
    ["a stub with a syntax error", `${FIRST}const = ;`, /search\.ts:\d+ has a syntax error/],
  ])("refuses %s", (_name, existing, message) => {
    expect(() => stub(grown, existing)).toThrow(message);
  });
});

test("the notes stand at the fallback branch", () => {
  expect(FIRST).toMatch(/!== "supported"\) \{\n.*\n {4}\/\/ > Answer with plain text\.\n {4}return undefined;/);
});

test("a stub shows what its side does with core messages, and handles only what it receives", async () => {
  const extension = await read(
    spec(ID, {
      "meta=com.example/view on=tool": { type: "object", properties: { uri: { type: "string" } } },
      "meta=com.example/wanted on=params:tools/call": { type: "boolean" },
      "result=tools/call resultType=later": requiring({ ticket: { type: "string" } }),
      "params=search/found from=server": {},
    }),
  );
  const [server, client] = ["server", "client"].map((side) => stub(extension, undefined, side).text);
  expect(server).toContain('extension.createResult("tools/call", "later", { ticket: "" })');
  expect(server).toContain('extension.withMeta(holder, "com.example/view", { uri: "" }, "tool")');
  expect(server).toContain('extension.getMeta(holder, "com.example/wanted", "params:tools/call")');
  expect(client).toContain('extension.withMeta(holder, "com.example/wanted", false, "params:tools/call")');
  expect(client).toContain('result.resultType === "later"');
  expect([server, client].map((text) => text.includes('"search/found"'))).toEqual([false, true]);
});

describe("new and updated stubs", async () => {
  const project = sdkProject();
  await project.generate({ "specs/search.md": GROWN });

  test("compile and run as written", () => {
    const updated = Object.values(EDITS).map((edit, index) => [`edited${index}.ts`, stub(grown, edit(FIRST)).text]);
    const files = [["server.ts", stub(grown).text], ["client.ts", stub(grown, undefined, "client").text], ...updated];
    expect(project.compile(Object.fromEntries(files))).toBe("");

    project.write({
      "main.js": `import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
      import { McpServer } from "@modelcontextprotocol/server";
      import * as search from "mcp-extensions/search";
      import * as reader from "./client.js";
      const info = { name: "test", version: "1" };
      for (const file of process.argv.slice(2)) {
        const [near, far] = InMemoryTransport.createLinkedPair();
        await new McpServer(info, { extensions: [(await import(file)).plugin] }).connect(far);
        const client = new Client(info, { extensions: [reader.plugin] });
        await client.connect(near);
        console.log(reader.serverSettings(client).index.shards >= 2, (await search.call(client, "search/stats", {})).state);
      }`,
    });
    const servers = ["server.ts", ...updated.map(([file]) => file)].map((file) => `./${file.replace(".ts", ".js")}`);
    expect(project.node("main.js", ...servers)).toBe("true ready\n".repeat(servers.length));
  });
});
