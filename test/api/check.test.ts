import { describe, expect, test } from "vitest";
import { check } from "../../generator/api/check.js";
import { inspect } from "../../generator/api/inspect.js";
import { BROKEN, FILE, gate, OLD, rules } from "../support/gate.js";
import { repository } from "../support/sandbox.js";
import { ID, INTEGER, object, STRING, spec } from "../support/specs.js";

const edit = (before, after, options = {}) => gate({ [FILE]: spec(before) }, { [FILE]: spec(after) }, options);

describe("identifiers", () => {
  test("a break names the next identifier, its line and the compatible way first", async () => {
    const report = await edit({ client: OLD }, { client: object({ q: STRING, limit: STRING }) });
    expect(report).toMatchObject({
      ok: false,
      semver: "major",
      extensions: [{ id: ID, status: "breaking", nextId: `${ID}-v2` }],
    });
    expect(report.findings).toMatchObject([
      { rule: "field-retyped", id: ID, side: "client", pointer: "/limit", file: FILE },
    ]);
    expect(report.findings[0].line).toBeGreaterThan(12);
    expect(report.findings[0].hint).toMatch(
      /^\w.+, or run: extgen bump com\.example\/search {2}\(→ com\.example\/search-v2\)$/,
    );
  });

  test("the next identifier skips those in use", async () => {
    const v2 = { "specs/v2.md": spec({ id: `${ID}-v2` }) };
    const report = await gate({ [FILE]: spec({ client: OLD }), ...v2 }, { [FILE]: spec({ client: BROKEN }) });
    expect(report.extensions).toEqual([
      { id: ID, status: "breaking", nextId: `${ID}-v3` },
      { id: `${ID}-v2`, status: "unchanged" },
    ]);
  });

  test("a break passes under the next identifier, and one that wasn't needed is for review", async () => {
    const renamed = await edit({ client: OLD }, { id: `${ID}-v2`, client: BROKEN }, { strict: true });
    expect(renamed).toMatchObject({ ok: true, extensions: [{ status: "superseded" }, { status: "new" }] });
    const needless = [{ client: OLD }, { id: `${ID}-v2`, client: OLD }];
    expect(rules(await edit(...needless))).toContain("needless-version");
    expect([(await edit(...needless)).ok, (await edit(...needless, { strict: true })).ok]).toEqual([true, false]);
  });

  test("an identifier may go only with a successor or after being archived", async () => {
    const other = { "specs/other.md": spec({ id: "com.example/other" }) };
    expect(rules(await gate({ ...other, [FILE]: spec() }, { [FILE]: null }))).toEqual(["identifier-removed"]);
    expect(rules(await edit({}, { id: "com.example/find" }))).toContain("identifier-removed");
    expect((await gate({ ...other, [FILE]: spec({ front: "stage: archived" }) }, { [FILE]: null })).ok).toBe(true);
    expect((await gate({ ...other, [FILE]: spec() }, { [FILE]: null, "specs/archived/search.md": spec() })).ok).toBe(
      true,
    );
    expect((await gate({ [FILE]: spec(), "specs/v2.md": spec({ id: `${ID}-v2` }) }, { [FILE]: null })).ok).toBe(true);
    expect((await gate({ [FILE]: spec(), "specs/v2.md": spec({ id: `${ID}-v2` }) }, { "specs/v2.md": null })).ok).toBe(
      false,
    );
  });

  test("new extensions pass, also where the baseline has no spec folder", async () => {
    const added = await gate({ [FILE]: spec() }, { "specs/other.md": spec({ id: "com.example/other" }) });
    expect(added).toMatchObject({ ok: true, summary: "1 compared, 1 new", semver: "minor" });
    for (const paths of [[], ["specs"]]) {
      expect(await gate({ "README.md": "" }, { [FILE]: spec() }, { paths })).toMatchObject({
        ok: true,
        summary: "0 compared, 1 new",
      });
    }
  });

  test("a namesake that takes an extension's subpath is a major step, unless the config keeps it", async () => {
    const namesake = { "specs/other.md": spec({ id: "org.sample/search" }) };
    const report = await gate({ [FILE]: spec() }, namesake);
    expect([report.ok, report.semver, rules(report)]).toEqual([true, "major", ["subpath-changed", "extension-added"]]);
    const config = { package: { subpaths: { [ID]: "search" } } };
    expect((await gate({ [FILE]: spec() }, { ...namesake, "extgen.config.json": config })).semver).toBe("minor");
  });

  test("nothing to check is an error", async () => {
    await expect(gate({ [FILE]: spec() }, {}, { paths: ["spces"] })).rejects.toThrow("spces does not exist");
    await expect(gate({ "specs/notes.md": "# Notes" }, {})).rejects.toThrow("No extension spec was found");
  });

  test("a changed file that takes an untouched one's identifier is a duplicate", async () => {
    const failed = gate({ [FILE]: spec() }, { "specs/twin.md": spec() });
    await expect(failed).rejects.toMatchObject({ findings: [{ rule: "duplicate-identifier" }] });
  });

  test("a spec that the baseline can't read is undecided, not new", async () => {
    const report = await gate({ [FILE]: spec({ client: { type: "text" } }) }, { [FILE]: spec({ client: OLD }) });
    expect(report).toMatchObject({ ok: false, findings: [{ rule: "baseline-unreadable", id: ID }] });
  });
});

describe("moving a file", () => {
  test.each([
    ["within the folder", FILE, "specs/deep/find.md", []],
    ["to a path that is named", FILE, "specs/find.md", ["specs/find.md"]],
    ["between folders that are named", "proto/search.md", "docs/search.md", ["docs"]],
  ])("%s is silent, and hides no break", async (_, from, to, paths) => {
    const moved = (client) =>
      gate({ [from]: spec({ client: OLD }) }, { [from]: null, [to]: spec({ client }) }, { paths });
    expect(await moved(OLD)).toMatchObject({ ok: true, findings: [], summary: "1 compared", semver: "none" });
    expect(rules(await moved(BROKEN))).toEqual(["field-removed"]);
  });

  test("naming one file doesn't make the others removed", async () => {
    const report = await gate(
      { [FILE]: spec(), "specs/other.md": spec({ id: "com.example/other" }) },
      {},
      { paths: [FILE] },
    );
    expect(report).toMatchObject({ ok: true, summary: "1 compared" });
  });
});

describe("schema files and config are read at the baseline's version", () => {
  test("a break in a linked file alone is found there", async () => {
    const before = {
      [FILE]: spec({ client: { $ref: "../schemas/a.json" } }),
      "schemas/a.json": { $ref: "b.json" },
      "schemas/b.json": OLD,
    };
    expect((await gate(before, { "schemas/b.json": BROKEN })).findings).toMatchObject([
      { rule: "field-removed", file: "schemas/b.json" },
    ]);
  });

  test.each([
    ["an override", { settings: { client: BROKEN } }, "field-removed"],
    ["ignoring the spec", { ignore: true }, "identifier-removed"],
  ])("%s can't hide a break", async (_, entry, rule) => {
    const after = { [FILE]: spec({ client: BROKEN }), "extgen.config.json": { documents: { [FILE]: entry } } };
    expect(rules(await gate({ [FILE]: spec({ client: OLD }) }, after))).toEqual([rule]);
  });
});

test("message types that the config no longer names fail, and a stale path in it warns", async () => {
  const config = { documents: { [FILE]: { messages: ["types.json"] } } };
  const box = repository({ [FILE]: spec(), "types.json": { $defs: { Hit: OLD } }, "extgen.config.json": config });
  box.write({ [FILE]: null, "specs/moved.md": spec() });
  expect(rules(await check({ cwd: box.root, against: "HEAD" }))).toEqual(["undecided"]);
  expect(rules(await inspect({ cwd: box.root }))).toEqual(["unknown-document"]);
});

describe("beyond one side's settings", () => {
  const query = { "params=search/query": OLD, "result=search/query": {} };
  test.each([
    ["method-removed", { blocks: query }, {}, false],
    ["method-renamed", { blocks: query }, { blocks: { "params=search/find": OLD, "result=search/find": {} } }, false],
    ["method-changed", { blocks: query }, { blocks: { "params=search/query": OLD } }, false],
    ["method-changed", { blocks: { "params=a/b": OLD } }, { blocks: { "params=a/b from=server": OLD } }, false],
    ["method-added", {}, { blocks: query }, true],
    ["field-removed", { blocks: query }, { blocks: { ...query, "params=search/query": BROKEN } }, false],
    ["field-removed", { blocks: { settings: OLD } }, { blocks: { settings: BROKEN } }, false],
    ["required-field-added", {}, { server: object({ q: STRING }, { required: ["q"] }) }, false],
    ["optional-field-added", {}, { server: BROKEN }, true],
    ["fallback-now-rejects", {}, { front: "fallback: reject" }, false],
    ["fallback-now-degrades", { front: "fallback: reject" }, {}, true],
  ])("%s %#", async (rule, before, after, ok) => {
    const report = await edit(before, after);
    expect([rules(report), report.ok]).toEqual([[rule], ok]);
  });

  test("saying that settings are an object changes nothing, and a description is a patch", async () => {
    const report = await edit(
      { client: { properties: { q: STRING } } },
      { client: object({ q: { ...STRING, description: "New" } }) },
    );
    expect(report).toMatchObject({ findings: [], semver: "patch" });
  });

  test("a recursive field that is retyped is one finding", async () => {
    const folder = (label) => ({ client: { properties: { label, kids: { type: "array", items: { $ref: "#" } } } } });
    expect(rules(await edit(folder(STRING), folder(INTEGER)))).toEqual(["field-retyped"]);
  });
});

test("the summary counts extensions and changes apart", async () => {
  const report = await gate(
    { [FILE]: spec({ client: OLD }) },
    { [FILE]: spec({ client: object({}) }), "specs/b.md": spec({ id: "com.example/b" }), "specs/notes.md": "# Notes" },
  );
  expect(report.summary).toMatch(/^1 compared, 1 new; 2 breaking changes, 1 for review/);
  const reworded = await edit({ body: "It is handy." }, { body: "It is useful." });
  expect(reworded.summary).toBe("1 compared; 1 changed line held no wire fact");
});

test.each([
  ["is deleted", null],
  ["no longer belongs to it", 'export interface Lend { method: "shelf/borrow" }'],
])("an unchanged document whose source %s fails", async (_, source) => {
  const body = '```json\n{ "jsonrpc": "2.0", "id": 1, "method": "shelf/lend", "params": {} }\n```';
  const before = {
    [FILE]: spec({ body }),
    "schema/schema.ts": 'export interface Lend { method: "shelf/lend"; params: { days?: number } }',
  };
  expect((await gate(before, { "schema/schema.ts": source })).ok).toBe(false);
});

test("a renamed type is no finding, but the package loses an export", async () => {
  const report = await edit({ blocks: { "type=Hit": OLD } }, { blocks: { "type=Match": OLD } });
  expect(report).toMatchObject({ ok: true, semver: "major" });
});

test("a changed document that was skipped is named, unless the config ignores it", async () => {
  const before = { [FILE]: spec(), "specs/oauth.md": "# OAuth\n\nClients MUST sign.", "specs/same.md": "# Same" };
  const after = { "specs/oauth.md": "# OAuth\n\nClients MUST NOT sign." };
  expect(await gate(before, after)).toMatchObject({
    ok: true,
    findings: [{ rule: "document-skipped", level: "review", file: "specs/oauth.md" }],
  });
  const config = { "extgen.config.json": { documents: { "specs/oauth.md": { ignore: true } } } };
  expect(rules(await gate(before, { ...after, ...config }))).toEqual([]);
});
