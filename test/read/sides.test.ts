import { expect, test } from "vitest";
import { diffExtension } from "../../generator/gate/extension.js";
import { fence, ID, prose, read } from "./support.js";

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
