import { describe, expect, test } from "vitest";
import { identifierSpans } from "../../generator/read/project.js";
import { advertised, extensionOf, fence, ID, lineOf, md, prose, read } from "./support.js";

const OTHER = "org.sample/queue";
const both = fence("json", { result: { capabilities: { extensions: { [OTHER]: {}, [ID]: {} } } } });

describe("finds the identifier in", () => {
  test.each(
    Object.entries({
      "a header list": md`# SEP-1: Books\n\n- **Type**: Extensions Track\n- **Proposed Extension ID**: ´${ID}´`,
      "a run of header lines": md`# Books\n\nStatus: draft\nExtension identifier: ${ID}\nOwner: nobody`,
      "header fields side by side": md`# Books\n\n**Version:** 1 · **Extension identifier:** ´${ID}´ · **Status:** draft`,
      "a wrapped header field": md`# Books\n\n- **Extension Identifier**:\n  ´${ID}´`,
      "a two-column table": md`# Books\n\n| Field | Value |\n|-|-|\n| **Extension ID** | ´${ID}´ |\n| Status | Draft |`,
      "a one-row table": md`# Books\n\n| Identifier | Status |\n|-|-|\n| ´${ID}´ | Draft |`,
      "a JSX call-out": md`<Info>**Extension identifier**: ´${ID}´</Info>`,
      "other front matter": md`---\nextensionId: "${ID}"\n---\n# Books`,
      "a qualified label": md`# Books\n\nIdentifier (provisional): ´${ID}´.`,
      "a section with a bare span": md`# Books\n\n## 2.1 Extension identifier\n\n´${ID}´`,
      "a section with a fence": md`# Books\n\n## Identifier\n\nThe canonical name is:\n\n${fence("", ID)}`,
      "a sentence that ends in a fence": md`# Books\n\nThe extension identifier is:\n\n${fence("text", ID)}`,
      "a sentence": md`# Books\n\nThis SEP defines the ´${ID}´ extension, on top of ´${OTHER}´.`,
      "a wrapped sentence": md`# Books\n\nThe feature is an optional extension with the\nidentifier\n´${ID}´.`,
      "a sentence about its key": md`# Books\n\nThis extension uses the identifier ´${ID}´.`,
      "an introduction": md`---\ntitle: Ledger\n---\nThe Ledger extension (´${ID}´) keeps books.\n\n${both}`,
      "an example under its own title": md`# MCP Ledger: Books for Agents\n\n${both}`,
      "the title": md`# The ´${ID}´ extension\n\nIt keeps books.`,
      "a title that is only that": md`# ´${ID}´ v1\n\nIt keeps books.`,
      "its only example": md`# Books\n\nThis extension keeps books.\n\n${advertised("server", {})}`,
      "the example key that the title names": md`# Ledger extension\n\n${both}`,
      "the example key that is no dependency": md`# Books\n\nThis extension builds on ´${OTHER}´.\n\n${both}`,
      "a label beside a _meta key": md`# Books\n\n## Extension identifier\n\n- ´_meta´ key: ´com.example/entry´\n- Extension id: ´${ID}´`,
      "a spec that extends another": md`# Books\n\nThis SEP extends the Queue extension with books.\n\nExtension ID: ´${ID}´`,
      "a spec that extends a core feature": md`# Books\n\nThis SEP extends ledger with sums.\n\nExtension ID: ´${ID}´`,
      "a core-track proposal named after it": md`# SEP-1: Ledger\n\n- **Type**: Standards Track\n\nIt is negotiated under the extension identifier ´${ID}´.\n\n${both}`,
      "the header of a spec that is titled after it": md`# Shared ledgers\n\n- **Name:** ´${ID}´\n\nServers MUST keep books.`,
      "the only example of a spec's negotiation": md`# Books\n\n## Negotiation\n\nServers MUST declare:\n\n${advertised("server", {})}`,
      "a fragment that is said to be of the extensions": md`# 账本扩展\n\nServer 在 ´capabilities.extensions´ 中声明：\n\n${fence("json", { [ID]: {} })}`,
      "a core-track example of the proposal's subject": md`# SEP-1: Books\n\n- **Type**: Standards Track\n\nServers that keep books MUST declare:\n\n${advertised("server", {})}`,
      "the one key that a spec has peers set": md`# Books\n\nServers MUST set ´capabilities.extensions["${ID}"]´.`,
      "a core-track header": md`# SEP-1\n\n- **Type**: Standards Track\n- **Extension Identifier**: ´${ID}´`,
    }),
  )("%s", async (_, text) => {
    expect(await extensionOf(text)).toMatchObject({ id: ID, line: lineOf(text, ID) });
  });
});

describe("skips", () => {
  test.each([
    [
      "a spec without one",
      md`# Books\n\nThis extension keeps books under the ´_meta´ key ´com.example/entry´.`,
      /states no/,
    ],
    ["an identifier in a comment", md`# Books\n\n<!--\nExtension ID: ´${ID}´\n-->`, /states no/],
    ["a template", md`# Books\n\n**Extension ID**: ´{vendor}/{name}´\n\n**Extension identifier**: TBD`, /states no/],
    ["a hypothetical one", md`# Books\n\nA future extension with identifier ´${ID}´ could keep books.`, /states no/],
    ["one among the alternatives", md`# Books\n\n## Alternatives considered\n\nExtension ID: ´${ID}´`, /states no/],
    ["a guide that shows examples", md`# Writing a client\n\n${both}`, /names org.sample\/queue \(line 8\), but not/],
    [
      "a proposal whose key is no identifier",
      md`# SEP-2: Books\n\n- **Type**: Standards Track\n\n${advertised("server", {}, "books")}`,
      /Line 10: The key "books" under `extensions` is not an identifier/,
    ],
    [
      "a core proposal",
      md`# SEP-2: Books\n\n- **Type**: Standards Track\n\n${advertised("client", {})}`,
      /core protocol/,
    ],
    ["a repository's page", prose("This repository contains the extension."), /repository/],
    [
      "a page on extensions at large",
      md`# Extensions\n\nThis extension is one of many.\n\n${advertised("client", {}, OTHER)}`,
      /but not as an extension that it defines/,
    ],
    [
      "a proposal that uses an extension",
      md`# SEP: Books as Resources\n\n${advertised("server", {})}`,
      /"id": "com.example\/ledger"/,
    ],
    ["a log of decisions", md`# Decision log\n\nExtension ID: ´${ID}´`, /repository/],
    [
      "an amendment that names it",
      prose(md`This proposal modifies the existing Books extension identified by ´${ID}´.`),
      /amends/,
    ],
    ["an amendment that says so", prose("It does not define a new extension identifier."), /amends/],
    ["an amendment of its subject", prose("This SEP extends the MCP Ledger extension with totals."), /amends/],
    ["an amendment by its title", md`# SEP-3: Totals for the Ledger Extension\n\nExtension ID: ´${ID}´`, /amends/],
  ])("%s", async (_, text, reason) => {
    const { extensions, skipped, findings } = await read(text);
    expect({ extensions, findings }).toEqual({ extensions: [], findings: [] });
    expect(skipped[0].reason).toMatch(reason);
  });
});

test("the config lines in the reason make a skipped document readable", async () => {
  const { skipped } = await read("# Books");
  const config = JSON.parse(`{${skipped[0].reason.slice(skipped[0].reason.indexOf('"documents"'))}}`);
  expect((await extensionOf("# Books", {}, config)).id).toBe("com.example/name");
});

test("asks when two identifiers are equally likely, or two statements differ", async () => {
  const unclear = await read("", { "specs/a.md": `# Books\n\nThis extension keeps books.\n\n${both}` });
  expect(unclear.extensions).toEqual([]);
  expect(unclear.findings).toMatchObject([{ rule: "ambiguous-document", hint: expect.stringContaining('"id"') }]);

  const differing = await read(prose(md`This extension is identified as ´${ID}-v2´.`));
  expect(differing.extensions[0].id).toBe(ID);
  expect(differing.findings).toMatchObject([{ rule: "ambiguous-document", line: 5 }]);
});

test("reports a stated identifier, and a key under extensions, that break the grammar", async () => {
  expect((await read(prose("", "com.example/led ger"))).findings).toMatchObject([
    { rule: "invalid-identifier", line: 3 },
  ]);
  const text = prose(advertised("client", {}, "ledger") + advertised("client", {}, "<vendor>/<name>"));
  expect((await read(text)).findings).toMatchObject([
    { rule: "malformed-extension-key", line: lineOf(text, '"ledger"') },
  ]);
});

test("identifierSpans finds the identifier only where it stands whole", () => {
  const whole = [`\`${ID}\``, `"${ID}":`, `is ${ID}.`, `_${ID}_`, `[${ID}]`];
  const parts = [
    `${ID}-v2`,
    `${ID}s`,
    `${ID}.entry`,
    `${ID}/entry`,
    `${ID}_id`,
    `eu.${ID}`,
    `https://${ID}`,
    "comXexample/ledger",
  ];
  for (const text of whole)
    expect(identifierSpans(text, ID).map(({ start, end }) => text.slice(start, end))).toEqual([ID]);
  for (const text of parts) expect(identifierSpans(text, ID), text).toEqual([]);
});

test("a constant in a fence gives the identifier of a spec, and not of a guide", async () => {
  const constant = fence("ts", `export const EXTENSION_ID = "${ID}";`);
  expect((await read(`# Ledger\n\nServers MUST keep books.\n\n${constant}`)).extensions).toMatchObject([{ id: ID }]);
  expect((await read(`# Writing a client\n\nStart with this.\n\n${constant}`)).extensions).toEqual([]);
});

test("a proposal on the extensions track that has only a `_meta` key defines no extension", async () => {
  const text = '# Provenance of loans\n\n- **Type**: Extensions Track\n\nA call has `_meta["dev.oak/provenance"]`.\n';
  expect((await read(text)).extensions).toEqual([]);
  expect((await read(text.replace(/- .*\n/, ""))).extensions.map(({ id }) => id)).toEqual(["dev.oak/provenance"]);
});
