import { describe, expect, test } from "vitest";
import { documentConfig, findDocuments, readDocument, readProject } from "../../generator/read/project.js";
import { memoryProject } from "../support/memory-project.js";
import { advertised, declared, extensionOf, fence, ID, outline, prose, read } from "./support.js";

const configured = (config, files) => memoryProject({ "extgen.config.json": JSON.stringify(config), ...files });

describe("findDocuments", () => {
  const files = { "specs/a.MD": "", "specs/a.json": "", "specification/draft/b.mdx": "", "docs/c.markdown": "" };

  test("takes the named paths, else the config's, else the default folders", () => {
    expect(findDocuments(memoryProject(files))).toEqual(["specification/draft/b.mdx", "specs/a.MD"]);
    const project = configured({ specs: ["./docs/", "docs/c.markdown"] }, files);
    expect(findDocuments(project)).toEqual(["docs/c.markdown"]);
    expect(findDocuments({ ...project, paths: ["specs"] })).toEqual(["specs/a.MD"]);
  });

  test("names a path that doesn't exist, unless it is a default", () => {
    expect(() => findDocuments(configured({ specs: ["spces"] }, files))).toThrow(/spces.*does not exist/);
    expect(findDocuments(memoryProject({}))).toEqual([]);
  });
});

test("folders give the stage and the edition, and editions are no duplicates", async () => {
  const paths = [
    "2026-01-26/x.md",
    "archived/x/2025-01-01/x.md",
    "beta/x/2026-03-01/x.md",
    "draft/x.md",
    "stable/x.md",
  ];
  const files = Object.fromEntries(paths.map((path) => [`specification/${path}`, declared()]));
  const { extensions, findings } = await readProject(memoryProject(files));
  expect(findings).toEqual([]);
  expect(extensions.map(({ stage, edition }) => `${stage} ${edition}`)).toEqual([
    "null 2026-01-26",
    "archived 2025-01-01",
    "beta 2026-03-01",
    "null draft",
    "stable null",
  ]);
});

describe("two documents with one identifier", () => {
  const spec = prose(advertised("client", {}));

  test.each([
    ["declared", declared()],
    ["in prose", spec],
  ])("are an error if both are specs, %s", async (_, text) => {
    const { findings } = await read(text, { "specs/other.md": text });
    expect(findings).toMatchObject([
      { rule: "duplicate-identifier", file: "specs/other.md", message: expect.stringContaining("specs/ledger.md") },
    ]);
  });

  test("are not if one only accompanies the other", async () => {
    const reading = await read(spec, {
      "specs/guide.md": prose("A guide."),
      "specs/errors.md": prose("Servers MUST log."),
      "specs/elsewhere/more.md": prose("Servers MUST count."),
    });
    expect(reading).toMatchObject({
      extensions: [{ pages: ["specs/ledger.md", "specs/errors.md"] }],
      skipped: [{ file: "specs/elsewhere/more.md" }, { file: "specs/guide.md" }],
      findings: [{ level: "warning", file: "specs/elsewhere/more.md" }],
    });
  });
});

describe("the config", () => {
  test("merges the entries that match a document, later ones winning", () => {
    const documents = {
      "specs/*.md": { stage: "beta", settings: { client: null } },
      "./specs/a.md": { stage: "stable", settings: { server: true } },
      "*.md": { ignore: true },
    };
    expect(documentConfig(configured({ documents }).config, "specs/a.md")).toEqual({
      stage: "stable",
      settings: { client: null, server: true },
    });
  });

  test("overrides every part of a reading", async () => {
    const text = prose(
      `${advertised("client", { a: 1 })}\n## \`books/open\`\n\n## \`books/old\`\n\n## Fallback\n\nText.`,
    );
    const files = {
      "types.json": JSON.stringify({ $defs: { S: { properties: { b: { type: "string" } } }, T: { type: "number" } } }),
    };
    const entry = {
      id: "com.example/books",
      stage: "stable",
      settings: { client: null, server: "types.json#/$defs/S" },
      fallback: { mode: "reject" },
      methods: {
        "books/old": false,
        "books/open": { from: "client", params: { required: ["id"] } },
        "notifications/books": {},
      },
      messages: ["types.json"],
    };
    const extension = await extensionOf(text, files, { documents: { "specs/ledger.md": entry } });
    expect(extension).toMatchObject({
      id: "com.example/books",
      stage: "stable",
      settings: { client: null, server: { source: "config", file: "types.json" } },
      fallback: { mode: "reject", notes: "Text." },
      methods: [
        { name: "books/open", from: "client", params: { file: "extgen.config.json" } },
        { name: "notifications/books", kind: "notification" },
      ],
      types: [{ name: "S" }, { name: "T", schema: { type: "number" } }],
      links: ["types.json"],
    });
    expect(outline(extension.settings.server)).toBe("b?: string");
  });

  test("is where its own faults are reported", async () => {
    const { findings } = await read(declared(), {}, { documents: { "specs/*": { settings: { client: "no.json" } } } });
    expect(findings).toMatchObject([{ level: "error", file: "extgen.config.json", line: 5 }]);
  });

  test("can ignore a document, however broken", async () => {
    expect(await read(declared("", "?"), {}, { documents: { "specs/*": { ignore: true } } })).toMatchObject({
      findings: [],
      skipped: [{}],
    });
  });
});

test("a document with an error still tells which files it depends on", async () => {
  const files = { "a.md": declared(fence("json settings", { $ref: "b.json" }), ID), "b.json": "{" };
  expect(await readDocument(memoryProject(files), "a.md")).toMatchObject({ extensions: [], links: ["b.json"] });
});
