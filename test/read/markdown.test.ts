import fc from "fast-check";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { parseMarkdown } from "../../generator/read/markdown/parse.js";
import { advertised, declared, fence, ID, prose, read } from "./support.js";

const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const summary = (root) =>
  nodesOf(root)
    .slice(1)
    .map(({ type, value, position }) => [type, value?.trimEnd(), position.start.line]);

test("parses a long document in pieces just as the plain parser does whole", () => {
  const piece = fc.constantFrom(
    "# Title",
    "Some *text*\nwith a [link][ref].",
    "- one\n  - two\n\n    more",
    "> quoted\n> ```js\n> a\n>   b\n> ```",
    '1. step\n\n   ```json\n   { "a": 1 }\n\n   ```',
    "- ```\n  unclosed\n\nafter",
    "````md\n```\ninner\n```\n````",
    "~~~\n# not a heading\n~~~",
    "* * *",
  );
  const plain = unified().use(remarkParse);
  fc.assert(
    fc.property(fc.array(piece, { minLength: 60, maxLength: 90 }), (pieces) => {
      const text = `${pieces.join("\n\n")}\n\n[ref]: https://example.com\n`;
      expect(summary(parseMarkdown(text, "a.md"))).toEqual(summary(plain.parse(text)));
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("sees through the markup of documentation sites", () => {
  const text = [
    "---",
    "a: 1",
    "---",
    "<Card",
    '  title="x"',
    ">",
    "::: tip Note",
    "    Indented.",
    ":::",
    '<Tab title="y">',
    "```json",
    "1",
    "```",
    "</Tab>",
    "<!-- a --> After.",
  ].join("\n");
  const shown = summary(parseMarkdown(text, "a.md")).filter(([type]) => type === "text" || type === "code");
  expect(shown).toEqual([
    ["text", "Indented.", 8],
    ["code", "1", 11],
    ["text", "After.", 15],
  ]);
});

test("keeps every row of a table that is too long for one piece", () => {
  const rows = nodesOf(parseMarkdown(`|a|b|\n|-|-|\n${"|x|y|\n".repeat(2500)}`, "a.md")).filter(
    ({ value }) => value === "x",
  );
  expect(rows.map(({ position }) => position.start.line)).toEqual(
    Array.from({ length: 2500 }, (_, index) => index + 3),
  );
});

test.each([
  ["list markers on one line", `${"- ".repeat(5000)}a`, 4],
  ["quote markers", `${">".repeat(5000)} a`, 4],
  ["indented lists", Array.from({ length: 100 }, (_, depth) => `${"  ".repeat(depth)}- a`).join("\n"), 36],
  ["emphasis", "*a ".repeat(5000), 4],
  ["brackets", "[".repeat(5000), 4],
  ["cells", `|a|b|\n|-|-|\n${"|||\n".repeat(200_000)}`, 200_004],
  ["types", fence("ts", "type A = 1\n".repeat(20_001)), 4],
  ["a nested type", fence("ts", `type A = ${"(".repeat(50_000)}`), 4],
])("refuses %s past the limit", async (_, body, line) => {
  expect(await read(declared(body))).toMatchObject({ extensions: [], findings: [{ rule: "too-large", line }] });
});

test("no mangling of a document crashes the reader or yields half an extension", async () => {
  const whole = prose(
    [
      "## Negotiation",
      advertised("client", { a: [{ b: null }], constructor: 1 }),
      '| Field | Type | Required |\n|-|-|-|\n| `a[].b` | "x" \\| T[] | yes |\n| `__proto__` | map of strings to T | no |',
      "- `a` (array of T, required): See [settings](s.json#/x).\n  - `b` (enum: x, y)",
      "## `books/open`",
      fence(
        "ts",
        `interface T extends Partial<T> { method: "books/open"; params: { t?: T | [1] } }\ntype LedgerSettings = Pick<T, "params"> & { "${ID}": T }`,
      ),
      fence("json params=books/open", { $ref: "#/$defs/a", $defs: { a: {} } }),
      "**Fallback:** Servers MUST answer.",
    ].join("\n\n"),
  );
  const junk = fc.constantFrom(
    "",
    "\n",
    "```",
    "{",
    "}",
    "[",
    "]",
    '"',
    "`",
    "|",
    "<!--",
    "...",
    ":",
    "- ",
    "# ",
    "__proto__",
    "\\",
    "%",
    "(",
    "T",
    "---\n",
  );
  const edit = fc.tuple(fc.nat(whole.length), fc.nat(12), junk);
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { maxLength: 8 }), async (edits) => {
      const text = edits.reduce(
        (text, [at, length, inserted]) => text.slice(0, at) + inserted + text.slice(at + length),
        whole,
      );
      const { extensions, skipped, findings } = await read(text, { "specs/s.json": '{ "x": {} }' });
      const failed = findings.some(({ level }) => level === "error");
      expect(extensions.length + skipped.length).toBe(failed ? 0 : 1);
      for (const { line } of findings) expect(line).toBeGreaterThanOrEqual(1);
    }),
    { seed: 2, numRuns: Number(process.env.FUZZ_RUNS ?? 100) },
  );
});
