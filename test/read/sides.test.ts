import { expect, test } from "vitest";
import { diffExtension } from "../../generator/gate/extension.js";
import { advertised, fence, ID, outline, prose, read } from "./support.js";

const EXAMPLE = fence("json", { capabilities: { extensions: { [ID]: { max: 1 } } } });
const extensionOf = async (text) => (await read(text)).extensions[0];
const withSettings = ({ settings }) => Object.keys(settings).filter((side) => settings[side]);

test.each([
  ["nothing tells", prose(EXAMPLE), ["client", "server"]],
  ["the title names a role", `# Ledger plugins\n\nExtension identifier: \`${ID}\`\n\n${EXAMPLE}`, ["server"]],
  ["only a server's message is named", prose(`${EXAMPLE}\n\nIt is found by \`server/discover\`.`), ["server"]],
  [
    "a sentence has it in both messages",
    prose(`${EXAMPLE}\n\nIt stands in the server's \`server/discover\` and in the client's \`_meta\`.`),
    ["client", "server"],
  ],
  [
    "a side is said to declare it, whatever a role suggests",
    prose(`## Negotiation\n\nClients declare the extension. The provider lists books.\n\n## Form\n\n${EXAMPLE}`),
    ["client"],
  ],
  [
    "a sentence for each side stands before it",
    prose(`A server lists it in its capabilities. A client lists it in its own capabilities.\n\n${EXAMPLE}`),
    ["client", "server"],
  ],
  [
    "the spec defines the role that declares it",
    prose(`The agent is an MCP server.\n\n## Form\n\nAn agent declares:\n\n${EXAMPLE}`),
    ["server"],
  ],
  [
    "a heading names a role that the spec defines",
    prose(`It serves desks (the MCP clients).\n\n## Desk settings\n\n${EXAMPLE}`),
    ["client"],
  ],
  [
    "a role is defined as either side",
    prose(`A relay is an MCP server. A relay acts as an MCP client too.\n\n## Form\n\nA relay declares:\n\n${EXAMPLE}`),
    ["client", "server"],
  ],
  [
    "it stands in a list of what a side does",
    prose(`A host does this:\n\n1. Set \`capabilities.extensions["${ID}"]\` as \`{ "max": 1 }\`.`),
    ["client"],
  ],
  [
    "it stands in a table",
    prose(
      `| Part | Place |\n|-|-|\n| Offer | \`server/discover\` has \`capabilities.extensions["${ID}"] = {"max": 1}\` |`,
    ),
    ["server"],
  ],
  ["a sentence has a path to one", prose(`A server sets \`capabilities.extensions["${ID}"]["max"]\`.`), ["server"]],
])("whose an example's settings are where %s", async (_, text, sides) => {
  expect(withSettings(await extensionOf(text))).toEqual(sides);
});

test("a guess is listed", async () => {
  const { unread } = await extensionOf(prose(`${EXAMPLE}\n\nIt is found by \`server/discover\`.`));
  expect(unread).toMatchObject([{ reason: expect.stringContaining("read as the server's") }]);
});

test("a spec that comes to say whose settings they are needs a review, and doesn't fail", async () => {
  const [before, after] = [
    await extensionOf(prose(EXAMPLE)),
    await extensionOf(prose(`A server sends:\n\n${EXAMPLE}`)),
  ];
  expect(new Set(diffExtension(before, after).map(({ rule }) => rule))).toEqual(new Set(["reading-changed"]));
});

test("in the declared form, other declarers fail whatever the prose says", async () => {
  const spec = (line) =>
    extensionOf(
      `---\nextension: ${ID}\n${line}\n---\n\n${fence("json settings", { type: "object" })}\n\n## Negotiation\n\nServers declare the extension.`,
    );
  const findings = diffExtension(await spec(""), await spec("declaredBy: server"));
  expect(findings.map(({ rule }) => rule)).toEqual(["declarers-changed"]);
});

test("a skipped document is offered the identifier that it mentions", async () => {
  const { skipped } = await read("# Notes\n\nWe call it `org.bookish/loans`.");
  expect(skipped[0].reason).toContain('"id": "org.bookish/loans"');
});

const OF_THE_SERVER = `## Negotiation\n\n${advertised("server", { max: 1, live: true })}\n`;

test("a side shares only the settings that a sentence names", async () => {
  const { settings } = await extensionOf(prose(`${OF_THE_SERVER}A client declares the extension with \`live: true\`.`));
  expect(outline(settings.client)).toBe("live?: boolean");
});

test("a side that is shown without settings shares none", async () => {
  const text = `${OF_THE_SERVER}A client declares the same object.\n\n${advertised("client", {})}`;
  expect(withSettings(await extensionOf(prose(text)))).toEqual(["server"]);
});

test("a side that declares the extension with settings unknown is listed", async () => {
  const { unread } = await extensionOf(prose(`${OF_THE_SERVER}Clients declare the extension too.`));
  expect(unread).toMatchObject([{ reason: expect.stringContaining("The client declares the extension") }]);
});

test("a row that opens with a side is that side's", async () => {
  const rows = "| Field | Type | Description |\n|-|-|-|\n| `a` | string | One. |\n| `b` | string | For servers: two. |";
  const { settings } = await extensionOf(prose(`## Settings\n\nBoth sides have these:\n\n${rows}`));
  expect([outline(settings.client), outline(settings.server)]).toEqual(["a?: string", "a?: string, b?: string"]);
});

test.each(["[EXTENSION_ID]", "[LEDGER]", '"<extension identifier>"'])("%s stands for the identifier", async (key) => {
  const code = `{ result: { capabilities: { extensions: { ${key}: { max: 1 }, [QUEUE_EXTENSION_ID]: { depth: 2 } } } } }`;
  const { settings } = await extensionOf(prose(fence("js", code)));
  expect(outline(settings.server)).toBe("max?: number");
});

test("a placeholder in a path through _meta stands for the identifier", async () => {
  const rows = "| Field | Type |\n|-|-|\n| `sum` | number |";
  const { meta } = await extensionOf(prose(`A tool has these under \`_meta[<identifier>]\`:\n\n${rows}`));
  expect(meta.map(({ key }) => key)).toEqual([ID]);
});

test("of two unlike examples in a section, one is the other side's", async () => {
  const { settings } = await extensionOf(prose(`${EXAMPLE}\n${advertised("server", { live: true })}`));
  expect([outline(settings.client), outline(settings.server)]).toEqual(["max?: number", "live?: boolean"]);
});

test("neither a value in _meta nor a remark in a table is a setting", async () => {
  const rows = "| Field | Type | Meaning |\n|-|-|-|\n| `max` | number | The most. |\n| others | | Ignored. |";
  const inMeta = `A client forks by setting this in \`_meta\`:\n\n${fence("json", `"${ID}": { "fork": true }`)}`;
  const { settings } = await extensionOf(prose(`## Server settings\n\n${rows}\n\n## Forks\n\n${inMeta}`));
  expect([outline(settings.client), outline(settings.server)]).toEqual([null, "max?: number"]);
});

test.each([
  [
    "a client declares a server-specific capability",
    `Clients declare this server-specific capability:\n\n${EXAMPLE}`,
    ["client"],
  ],
  [
    "a colon defines the role",
    `Keys live in a *desk agent*: an MCP server.\n\n## Form\n\nThe desk agent advertises:\n\n${EXAMPLE}`,
    ["server"],
  ],
  [
    "one block has a fragment of each side",
    `## Form\n\n\`\`\`jsonc\n"io.modelcontextprotocol/clientCapabilities": { "extensions": { "${ID}": { "max": 1 } } }\n// server/discover\n"capabilities": { "extensions": { "${ID}": { "live": true } } }\n\`\`\``,
    ["client", "server"],
  ],
  [
    "a section on declarations has the identifier for its title",
    `## Declarations\n\nServers declare the extension.\n\n### \`${ID}\`\n\nThe size of a book.\n\n${fence("json", { max: 1 })}`,
    ["server"],
  ],
])("the settings are found where %s", async (_, text, sides) => {
  expect(withSettings(await extensionOf(prose(text)))).toEqual(sides);
});

test("a remark may stand between a table and the sentence that introduces it", async () => {
  const table = "| Field | Type |\n|-|-|\n| `max` | integer |\n| `live` | boolean |";
  const lead = "The capability object has the limits. `max` and `live` are required.";
  const { settings } = await extensionOf(prose(`## Negotiation\n\n\`\`\`\n${ID}\n\`\`\`\n\n${lead}\n\n${table}`));
  expect(Object.keys(settings.server.schema.properties)).toEqual(["max", "live"]);
});

test("a key with a domain is preferred to another format's key under `extensions`", async () => {
  const other = fence("json", { extensions: { "books/mcp": { name: "a" } } });
  const own = fence("json", { extensions: { "dev.oak/books": { max: 1 } } });
  const { extensions } = await read(
    `# Binding to MCP\n\nThe server advertises:\n\n${own}\n\nA book file has:\n\n${other}`,
  );
  expect(extensions.map(({ id }) => id)).toEqual(["dev.oak/books"]);
});

test("what a server publishes at a URL is no setting", async () => {
  const text = `## Negotiation\n\nA server advertises:\n\n${EXAMPLE}\n\nA server SHOULD also publish its keys as \`{"keys": []}\` at a stable URL.`;
  const { settings } = await extensionOf(prose(text));
  expect(Object.keys(settings.server.schema.properties)).toEqual(["max"]);
});
