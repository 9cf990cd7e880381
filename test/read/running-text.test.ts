import { expect, test } from "vitest";
import { table } from "./messages/surface.js";
import { advertised, extensionOf, fence, ID, md, namesBySide, prose, read } from "./support.js";

const LIST = (name) => md`- ´${name}´ (integer): A count.`;
const UNPLACED = fence("json", { capabilities: { extensions: { [ID]: { max: 1 } } } });

test.each([
  ["an object in a sentence", md`## Negotiation\n\nA client sends ´{"live": true}´.`, "live / "],
  ["an object under a constant", md`A server sets ´capabilities.extensions[EXT] = { "max": 1 }´.`, " / max"],
  [
    "an object whose side the sentence before tells",
    md`See ´capabilities.extensions´ in the ´initialize´ request. Desk sends ´{ "live": true }´.`,
    "live / ",
  ],
  [
    "a sentence for each side",
    md`The gateway lists it in ´capabilities.extensions´. Its entry has ´max´, a count, and ´min´. Callers declare it with ´live´.`,
    "live / max,min",
  ],
  [
    "labels that are roles",
    `## Capabilities\n\nThe desk is the server and the reader is the client.\n\n**Desk**\n\n${LIST("max")}\n\n**Reader**\n\n${LIST("min")}`,
    "min / max",
  ],
  [
    "roles from a table",
    `${table("Role | MCP role", "Desk | server")}\n\n## Declaration\n\nA Desk's object has these:\n\n${LIST("max")}`,
    " / max",
  ],
  [
    "a role from a glossary",
    `Desk: the party that lends, acting as MCP server.\n\n## Form\n\nA Desk declares:\n\n${UNPLACED}`,
    " / max",
  ],
  [
    "a column with one side and a name of the spec's own",
    `## Settings\n\n${table("Name | Declared by | Type", "`v` | both | integer", "`min` | client | integer", "`max` | desk | integer")}`,
    "v,min / v,max",
  ],
  ["the other side having none", `## Negotiation\n\n${UNPLACED}\n\nA client lists it with an empty object.`, " / max"],
  ["the other side having others", `${advertised("server", { max: 1 })}\n## Settings\n\n${LIST("min")}`, "min / max"],
  ["a constructor", fence("python", `app = Server("a", extensions={"${ID}": {"max": 1}})`), " / max"],
  [
    "a diff",
    `A server declares:\n\n${fence("diff", ` "extensions": {\n-  "${ID}": { "min": 1 }\n+  "${ID}": { "max": 1 }\n }`)}`,
    " / max",
  ],
  [
    "indented JSON",
    `A server declares:\n\n    "extensions": {\n\n      "${ID}": { "max": 1 }\n    }\n\nThat is all.`,
    " / max",
  ],
  [
    "nothing, where the object is another message's",
    md`## Negotiation\n\nA client sends ´books/open´ with ´{"name": "a"}´.`,
    " / ",
  ],
  ["nothing, where no party is known", md`## Negotiation\n\nThe token includes the claims ´iss´ and ´aud´.`, " / "],
])("settings are read from %s", async (_, body, expected) => {
  expect(await namesBySide(body)).toBe(expected);
});

test("a side that says nothing of its settings is listed, though the other has none", async () => {
  const { unread } = await extensionOf(
    prose("## Negotiation\n\nA client lists it with an empty object. A server declares the extension too."),
  );
  expect(unread.map(({ reason }) => reason)).toEqual([expect.stringMatching(/^The server declares the extension/)]);
});

test.each([
  ["quotes", 'The "ledger/sum" request adds up.', "ledger/sum"],
  ["indented columns", "Requests:\n\n    ledger/sum    book -> total", "ledger/sum"],
  ["the subject of a sentence", "`ledger/sum` adds up a book.", "ledger/sum"],
  ["a role that sends it", "A Reader is an MCP client. A Reader invokes `books/open`.", "books/open"],
  [
    "a list of operations with the vendor's prefix",
    "## Operations\n\n- `com.example/book.open`: Opens.",
    "com.example/book.open",
  ],
  ["a table of tools", `## Tools\n\n${table("Name | Input", "`ledger/sum` | a book")}`, undefined],
  ["a key that is called a request's", "It has the `com.example/sum` request key.", undefined],
])("a name in %s", async (_, body, expected) => {
  const { methods } = await extensionOf(prose(body));
  expect(methods.map(({ name }) => name)).toEqual(expected ? [expected] : []);
});

test("a namespace that is a word of the identifier is the extension's", async () => {
  const { methods } = await extensionOf(prose("A book is locked with `lease/take`.", "com.example/block-leases"));
  expect(methods.map(({ name }) => name)).toEqual(["lease/take"]);
});

test.each([
  [
    "the first name of a vendor's",
    md`# Notes\n\nWe ship ´org.bookish/loans´.\n\nIt goes in ´capabilities.extensions´.`,
    ["org.bookish/loans"],
  ],
  ["no name, without a word on declaring", md`# Notes\n\nWe ship ´org.bookish/loans´.`, []],
  [
    "the name in the title before that in the file's name",
    `# Loans\n\nThis extension lends.\n\n${fence("json", { extensions: { "org.bookish/ledger": {}, "org.bookish/loans": {} } })}`,
    ["org.bookish/loans"],
  ],
])("the identifier is %s", async (_, text, ids) => {
  expect((await read(text)).extensions.map(({ id }) => id)).toEqual(ids);
});
