import { describe, expect, test } from "vitest";
import { mayOwn, readDocument, readProject } from "../../generator/read/project.js";
import { memoryProject } from "../support/memory-project.js";
import { advertised, declared, extensionOf, fence, ID, lineOf, md, outline, prose, read } from "./support.js";

const TABLE = md`| Field | Type | Required |\n|-|-|-|\n| ´depth´ | number | Yes |`;
const ERRORS = "# Errors\n\nA server MUST log each error.";

describe("further pages", () => {
  test.each([
    ["linked", { "specs/a.md": prose("See [errors](errors.md#codes)."), "specs/errors.md": ERRORS }],
    ["linked without an ending", { "specs/a.mdx": prose("See [errors](./errors)."), "specs/errors.mdx": ERRORS }],
    ["linked in a folder below", { "specs/a.md": prose("[Errors](a/errors.md)"), "specs/a/errors.md": ERRORS }],
    ["beside a front page", { "specs/books/index.md": prose(""), "specs/books/errors.md": ERRORS }],
    ["in a folder of its name", { "specs/ledger/draft/core.md": prose(""), "specs/ledger/draft/errors.md": ERRORS }],
    ["that repeat the identifier", { "specs/a.md": prose(advertised("client", {})), "specs/b.md": prose(ERRORS) }],
    ["that repeat it beside its namesake", { "specs/ledger.md": prose(""), "specs/errors.md": prose(ERRORS) }],
    ["that mention it", { "specs/a.md": prose(""), "specs/b.md": md`${ERRORS}\n\nThis is part of ´${ID}´.` }],
  ])("%s", async (_, files) => {
    const [spec, page] = Object.keys(files);
    const project = memoryProject(files);
    expect(await readProject(project)).toMatchObject({
      extensions: [{ pages: [spec, page], links: [page], requirements: [{ file: page }] }],
      skipped: [],
      findings: [],
    });
    expect(mayOwn(project, spec, page)).toBe(true);
  });

  test.each([
    ["an unlinked neighbour", "", "specs/errors.md", ERRORS],
    ["another spec", "[B](b.md)", "specs/b.md", prose("", "org.sample/queue")],
    ["a proposal", "[B](b.md)", "specs/b.md", "# SEP-2: Errors\n\nA server MUST log."],
    ["a spec that omits its identifier", "[B](b.md)", "specs/b.md", "# Signing extension\n\nA server MUST sign."],
    ["another edition", "[Draft](draft/errors.md)", "specs/draft/errors.md", ERRORS],
    ["a page that only an aside links", "## Rationale\n\n[B](b.md)", "specs/b.md", ERRORS],
    ["a page that only builds on it", "", "specs/b.md", md`# Signing\n\nIt builds on ´${ID}´. A server MUST sign.`],
  ])("are not %s", async (_, body, file, text) => {
    const { extensions } = await read(prose(body), { [file]: text });
    expect(extensions.find(({ id }) => id === ID)).toMatchObject({ pages: ["specs/ledger.md"], links: [] });
  });

  test("the page that negotiates takes in the front page and its folder", async () => {
    const files = {
      "specs/x/a.md": prose(advertised("client", {})),
      "specs/x/b.md": ERRORS,
      "specs/x/index.md": prose(""),
    };
    expect((await readProject(memoryProject(files))).extensions).toMatchObject([{ pages: Object.keys(files) }]);
  });

  test("a folder that holds another spec is nobody's own", async () => {
    const files = { "specs/index.md": prose(""), "specs/b.md": prose("", "org.sample/queue"), "specs/c.md": ERRORS };
    expect((await readProject(memoryProject(files))).skipped).toMatchObject([{ file: "specs/c.md" }]);
  });

  test("the config's list is the whole of them", async () => {
    const files = { "docs/errors.md": ERRORS, "specs/notes.md": ERRORS };
    const listing = (pages) => read(prose("[Notes](notes.md)"), files, { documents: { "specs/ledger.md": { pages } } });
    expect((await listing(["docs/errors.md"])).extensions[0].pages).toEqual(["specs/ledger.md", "docs/errors.md"]);
    expect((await listing(["docs/erors.md"])).findings).toMatchObject([{ level: "error", file: "extgen.config.json" }]);
  });

  test("a table on one page explains an example on another", async () => {
    const page = `# Fields\n\n## Negotiation\n\n${TABLE}`;
    const text = prose(`[Fields](fields.md)\n\n${advertised("server", { depth: 1, unit: "m" })}`);
    const { server } = (await extensionOf(text, { "specs/fields.md": page })).settings;
    expect(outline(server)).toBe("depth: number, unit?: string");
    expect(server.locate("/properties/depth")).toEqual({ file: "specs/fields.md", line: lineOf(page, "`depth`") });
    expect(server.locate("/properties/unit")).toEqual({ file: "specs/ledger.md", line: lineOf(text, '"unit"') });
  });

  test("their declared blocks count, once each", async () => {
    const block = (side) => fence(`json settings=${side}`, { properties: { [side]: {} } });
    const text = declared(`[More](more.md)\n\n${block("client")}`);
    const { settings } = await extensionOf(text, { "specs/more.md": block("server") });
    expect(Object.values(settings).map(outline)).toEqual(["client?: any", "server?: any"]);
    expect((await read(text, { "specs/more.md": block("client") })).findings).toMatchObject([
      { rule: "invalid-block", file: "specs/more.md" },
    ]);
  });

  test("a reading depends on the documents that it passed over, too", async () => {
    const project = memoryProject({ "specs/a.md": prose("[B](b.md)"), "specs/b.md": prose("", "org.sample/queue") });
    expect(await readDocument(project, "specs/a.md")).toMatchObject({ links: ["specs/b.md"], pages: [] });
    expect(mayOwn(project, "specs/b.md", "specs/a.md")).toBe(false);
  });
});

describe("an MDX partial", () => {
  const showing = (use) => prose(`## Negotiation\n\nThe client's settings are:\n\n${use}`);

  test.each([
    ['import Fields from "./_fields.mdx";\n\n<Fields />', "specs/_fields.mdx"],
    ["import Fields from '/snippets/fields.mdx'\n\n<Fields compact />", "snippets/fields.mdx"],
    ['import Fields from "@site/shared/fields.md";\n\n<Fields />', "shared/fields.md"],
    ['<Snippet file="fields.mdx" />', "specs/snippets/fields.mdx"],
  ])("is read where it is shown: %j", async (use, file) => {
    const { extensions, skipped } = await read(showing(use), { [file]: TABLE });
    expect(skipped).toEqual([]);
    expect(extensions).toMatchObject([{ links: [file], settings: { client: { file, line: 1 }, server: null } }]);
  });

  test("in an aside is one too, and may show itself", async () => {
    const use = 'import Fields from "./_fields.mdx";\n\n<Fields />';
    const files = { "specs/_fields.mdx": `## Client settings\n\n${TABLE}\n\n${use}` };
    expect((await extensionOf(prose(`## Future work\n\n${use}`), files)).settings.client).toBeNull();
  });

  test("that is missing is reported", async () => {
    const text = showing('import Fields from "./gone.mdx";\n\n<Fields />');
    expect((await read(text)).findings).toMatchObject([{ rule: "ambiguous-document", line: lineOf(text, "<Fields") }]);
  });
});

describe("several extensions in one document", () => {
  const [A, B] = ["com.example/colours", "com.example/sizes"];
  const body = (field) =>
    md`### Client settings\n\n- ´${field}´ (string): One.\n\nA server MUST keep the ${field}.\n\n`;
  const sections = (a, b) => `${a}\n\n${body("colour")}${b}\n\n${body("size")}## Security\n\nPeers MUST use TLS.`;
  const labelled = `# Acme\n\n${sections(`## First\n\nExtension ID: \`${A}\``, `## Second\n\nExtension ID: \`${B}\``)}`;
  const summary = ({ id, settings, requirements }) => [id, outline(settings.client), requirements.length];

  test.each([
    ["with a label each", labelled],
    ["in headings", md`# Acme\n\n${sections(`## Extension \`${A}\``, `## Extension \`${B}\``)}`],
    ["under one label", md`# Acme\n\nExtension identifiers: ´${A}´, ´${B}´\n\n${sections("## Colours", "## Sizes")}`],
    ["in a table", md`# Acme\n\n| Identifier |\n|-|\n| ´${A}´ |\n| ´${B}´ |\n\n${sections("## Colours", "## Sizes")}`],
    [
      "under titles of their own",
      sections(`# One\n\nExtension ID: \`${A}\``, `# Two\n\nExtension ID: \`${B}\``).replace(
        "## Security",
        "# Security",
      ),
    ],
  ])("%s: each has its own part and what they share", async (_, text) => {
    const { extensions, findings } = await read(text);
    expect(findings).toEqual([]);
    expect(extensions.map(summary)).toEqual([
      [A, "colour?: string", 2],
      [B, "size?: string", 2],
    ]);
  });

  test("the config can speak of one of them, or take only one", async () => {
    const configured = async (entry) => (await read(labelled, {}, { documents: { "specs/*": entry } })).extensions;
    expect((await configured({ extensions: { [B]: { stage: "beta" } } })).map(({ stage }) => stage)).toEqual([
      null,
      "beta",
    ]);
    expect((await configured({ id: B })).map(summary)).toEqual([[B, "size?: string", 2]]);
  });

  test("the config lines that settle a doubt are for that one alone", async () => {
    const text = labelled.replace("### Client settings", "### Settings");
    const config = JSON.parse(`{${(await read(text)).findings[0].hint.split("\n")[1]}}`);
    expect(config.documents["specs/ledger.md"]).toEqual({ extensions: { [A]: { settings: { server: null } } } });
    expect((await read(text, {}, config)).findings).toEqual([]);
  });
});

test("an archived copy gives way to a live one", async () => {
  const files = { "specification/archived/a.md": declared(), "specification/stable/a.md": prose("") };
  expect(await readProject(memoryProject(files))).toMatchObject({
    extensions: [{ stage: "stable" }],
    skipped: [{ file: "specification/archived/a.md" }],
    findings: [],
  });
});
