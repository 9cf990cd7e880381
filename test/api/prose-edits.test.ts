import { expect, test } from "vitest";
import { check } from "../../generator/api/check.js";
import { sandbox } from "../support/sandbox.js";

const ts = (code) => `\`\`\`ts\n${code}\n\`\`\``;

const DOCUMENT = `# Shelves

This extension is identified as \`com.example/shelves\`.

## Client and server negotiation

### Client capabilities

Clients advertise it in the initialize request:

\`\`\`json
{ "params": { "capabilities": { "extensions": { "com.example/shelves": { "views": ["grid"] } } } } }
\`\`\`

Extension settings:

- \`views\` (string[], required): What the client can show.

## Types

A server MUST answer with a \`ShelfPage\`. Each \`Order\` is stable.

${ts(`interface ShelfPage {
  title: string;
  /** How many books. Default: 20 */
  size?: number;
  cover: Image;
  _meta?: { pinned?: boolean };
}`)}

${ts('type Order = "title" | "year" | "added";')}

## Methods

### \`shelves/open\`

${ts('{ jsonrpc: "2.0", id: 1, method: "shelves/open", params: { kind: "public", name: string } }')}

${ts('{ jsonrpc: "2.0", id: 1, error: { code: -32010, message: "No such shelf" } }')}

### \`shelves/close\`

It closes a shelf.

## Notes

Clients call \`shelves/close\` when they are done.
`;

async function findingsAfter(edits) {
  const edited = edits.reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replaceAll(from, to);
  }, DOCUMENT);
  const box = sandbox({ "old/shelves.md": DOCUMENT, "specs/shelves.md": edited });
  const { findings } = await check({ cwd: box.root, against: "old" });
  return findings.filter(({ level }) => level !== "safe").map(({ rule }) => rule);
}

const RENAME_TYPE = ["ShelfPage", "Listing"];

test.each([
  ["a field renamed along with its type", [RENAME_TYPE, ["title: string", "heading: string"]], ["field-renamed"]],
  [
    "a value dropped along with a new name for its type",
    [
      ["Order", "ShelfOrder"],
      [' | "added"', ""],
    ],
    ["enum-value-removed"],
  ],
  ["a value dropped beside a new function", [[' | "added";', ";\nfunction sort() {}"]], ["enum-value-removed"]],
  ["a tag in an unnamed message", [['"public"', '"shared"']], ["constant-changed"]],
  ["an error code that only a message shows", [["-32010", "-32011"]], ["error-code-changed"]],
  ["a default in a comment", [["Default: 20", "Default: 50"]], ["default-changed"]],
  ["a default that is no longer spelled out", [[" Default: 20", ""]], ["wire-text-changed"]],
  ["a default that is now spelled out", [["can show.", 'can show. Defaults to `["grid"]`.']], ["wire-text-changed"]],
  ["an undefined type made nullable", [["Image;", "Image | null;"]], ["opaque-type-changed"]],
  [
    "a method said to be gone",
    [["### `shelves/close`\n\nIt closes a shelf.", "The `shelves/close` request was removed."]],
    ["method-removed"],
  ],
])("finds %s", async (_, edits, rules) => {
  expect(await findingsAfter(edits)).toEqual(rules);
});

test.each([
  ["a type renamed everywhere", [RENAME_TYPE]],
  ["a heading that no longer names its side", [["### Client capabilities", "### Advertising support"]]],
  ["a constant beside a type", [['"added";', '"added";\nconst since = new Date().toISOString();']]],
  [
    "a type repeated with less detail",
    [
      [
        "## Methods",
        `${ts("interface ShelfPage { title: string; size?: number; cover: Image; tag?: string; _meta?: object }")}\n\n## Methods`,
      ],
    ],
  ],
  ["another example of an error", [["It closes a shelf.", ts('{ error: { code: -32012, message: "Not open" } }')]]],
])("is silent on %s", async (_, edits) => {
  expect(await findingsAfter(edits)).toEqual([]);
});
