import { describe, expect, test } from "vitest";
import { bump } from "../../generator/api/bump.js";
import { check } from "../../generator/api/check.js";
import { generate } from "../../generator/api/generate.js";
import { BROKEN, CONFIG, gate, OLD, rules } from "../support/gate.js";
import { repository } from "../support/sandbox.js";
import { ID, INTEGER, object, STRING, spec } from "../support/specs.js";

describe("policies", () => {
  const at = (stage, edition = "") => `specification/${stage}/search/${edition && `${edition}/`}search.md`;
  const revised = (revision, schema) => ({
    ...schema,
    properties: { ...schema.properties, revision: { const: revision } },
    required: ["revision"],
  });
  const change = (file, before, after, policy, more = {}) =>
    gate({ [file]: spec({ client: before }) }, { [file]: spec({ client: after }), ...more }, { policy });

  test.each(["experimental", "beta", "stable", "archived"])(
    "new-identifier demands one of a %s extension",
    async (stage) => {
      const report = await change(at(stage), OLD, revised("2", BROKEN), "new-identifier");
      expect(report).toMatchObject({ ok: false, extensions: [{ nextId: `${ID}-v2` }] });
      expect(report.notes[0]).toContain("lifecycle");
    },
  );

  test.each([
    ["experimental", "no revision", OLD, BROKEN, {}, true],
    ["experimental", "a first revision", OLD, revised("2", BROKEN), {}, true],
    ["experimental", "the same revision", revised("2", OLD), revised("2", BROKEN), {}, true],
    ["beta", "the same revision", revised("2", OLD), revised("2", BROKEN), { "CHANGELOG.md": "## Revision 2" }, false],
    ["experimental", "a later revision", revised("9", OLD), revised("10", BROKEN), {}, true],
    [
      "beta",
      "an earlier revision",
      revised("3", OLD),
      revised("2", BROKEN),
      { "CHANGELOG.md": "## Revision 2" },
      false,
    ],
    ["beta", "no changelog", OLD, revised("2", BROKEN), {}, false],
    [
      "beta",
      "a changelog that doesn't name it",
      OLD,
      revised("2", BROKEN),
      { "CHANGELOG.md": "## 1.2.0 (2026-02-02)" },
      false,
    ],
    [
      "beta",
      "a changelog",
      OLD,
      revised("2", BROKEN),
      { "specification/beta/search/CHANGELOG.md": "## Revision 2" },
      true,
    ],
    ["beta", "its number as a count", OLD, revised("2", BROKEN), { "CHANGELOG.md": "- Fixed 2 typos (#2)" }, false],
    ["stable", "a revision", OLD, revised("2", BROKEN), { "CHANGELOG.md": "## Revision 2" }, false],
    ["archived", "a revision", OLD, revised("2", BROKEN), {}, false],
  ])("lifecycle: a %s break with %s", async (stage, _, before, after, more, ok) => {
    const report = await change(at(stage), before, after, "lifecycle", more);
    expect(report.ok).toBe(ok);
    expect(report.extensions[0].nextId).toBe(stage === "archived" ? `${ID}-v2` : undefined);
  });

  test("lifecycle: demoting an extension excuses nothing", async () => {
    const after = { [at("stable")]: null, [at("experimental")]: spec({ client: revised("2", BROKEN) }) };
    expect((await gate({ [at("stable")]: spec({ client: OLD }) }, after, { policy: "lifecycle" })).ok).toBe(false);
  });

  test("lifecycle: demoting it is for review", async () => {
    const after = { [at("stable")]: null, [at("beta")]: spec() };
    expect(rules(await gate({ [at("stable")]: spec() }, after, { policy: "lifecycle" }))).toEqual(["stage-lowered"]);
  });

  describe("a draft beside a published revision", () => {
    const [published, draft] = [at("stable", "2026-01-26"), at("stable", "draft")];
    const both = (inDraft) => ({ [published]: spec({ client: OLD }), [draft]: spec({ client: inDraft }) });

    test("is held to that revision, not to the earlier draft", async () => {
      const undone = await gate(both(object({ ...OLD.properties, extra: STRING })), both(OLD));
      expect(undone).toMatchObject({ ok: true, findings: [{ pointer: "/extra", rule: "draft-changed" }] });
      for (const paths of [[], [draft]]) {
        expect(await gate(both(OLD), both(BROKEN), { paths })).toMatchObject({
          ok: false,
          semver: "none",
          findings: [{ file: draft }],
        });
      }
    });

    test("lists its earlier breaks without failing again, but fails on a further one", async () => {
      expect(await gate(both(BROKEN), {})).toMatchObject({
        ok: true,
        findings: [{ pointer: "/limit", waived: expect.any(String) }],
      });
      expect((await gate(both(BROKEN), both(object({})))).waivers).toMatchObject([{ pointer: "/q" }]);
    });

    test("lifecycle: breaks collect there, and a new revision publishes them under the same identifier", async () => {
      expect((await gate(both(OLD), both(BROKEN), { policy: "lifecycle" })).ok).toBe(true);
      const report = await gate(
        both(BROKEN),
        { [at("stable", "2027-01-01")]: spec({ client: BROKEN }) },
        { policy: "lifecycle" },
      );
      expect(report).toMatchObject({ ok: true, semver: "major" });
    });

    test("lifecycle: turning the published revision back into a draft excuses nothing", async () => {
      const after = { [published]: null, [draft]: spec({ client: BROKEN }) };
      expect((await gate({ [published]: spec({ client: OLD }) }, after, { policy: "lifecycle" })).ok).toBe(false);
    });

    test.each([undefined, "draft"])("passes against its own package, made from edition %s", async (edition) => {
      const { root: cwd, write } = repository(both(BROKEN));
      await generate({ cwd, name: "pkg", edition });
      expect((await check({ cwd, against: "generated" })).ok).toBe(true);
      write({ [edition ? draft : published]: spec({ client: object({}) }) });
      expect((await check({ cwd, against: "generated" })).ok).toBe(false);
    });

    test("lifecycle: the published revision takes only editorial fixes", async () => {
      const amend = (client, policy) =>
        gate({ [published]: spec({ client: BROKEN }) }, { [published]: spec({ client }) }, { policy });
      expect(rules(await amend(OLD, "lifecycle"))).toEqual(["published-revision-changed"]);
      expect((await amend(OLD, "new-identifier")).ok).toBe(true);
      const stricter = { [published]: spec({ body: "Clients MUST sign." }) };
      expect((await gate({ [published]: spec() }, stricter, { policy: "lifecycle" })).ok).toBe(false);
      expect((await amend({ ...BROKEN, description: "Clearer" }, "lifecycle")).ok).toBe(true);
    });
  });
});

describe("lifecycle", () => {
  const files = (client, ...folders) =>
    Object.fromEntries(folders.map((folder) => [`specification/${folder}/a.md`, client && spec({ client })]));
  const lifecycle = (before, after, options) => gate(before, after, { policy: "lifecycle", ...options });
  const TWO = files(OLD, "stable/2025-11-25", "stable/2026-07-28");

  test.each([
    ["deleting an earlier revision", files(null, "stable/2025-11-25")],
    ["deleting the newest", files(null, "stable/2026-07-28")],
    ["giving one a new date", { ...files(null, "stable/2026-07-28"), ...files(OLD, "stable/2027-01-01") }],
    ["moving one back to beta", { ...files(null, "stable/2025-11-25"), ...files(OLD, "beta/2025-11-25") }],
    ["replacing them by a successor", { specification: null, "specs/v2.md": spec({ id: `${ID}-v2`, client: BROKEN }) }],
  ])("%s fails", async (_, after) => {
    const report = await lifecycle(TWO, after);
    expect([report.ok, rules(report)]).toEqual([false, expect.arrayContaining(["published-revision-deleted"])]);
  });

  test("archiving revisions deletes none, and naming one revision deletes no other", async () => {
    const archived = { specification: null, ...files(OLD, "archived/2025-11-25", "archived/2026-07-28") };
    expect(rules(await lifecycle(TWO, archived))).toEqual([]);
    expect(rules(await lifecycle(TWO, {}, { paths: ["specification/stable/2025-11-25"] }))).toEqual([]);
  });

  test("a new revision excuses no break in an earlier one", async () => {
    const report = await lifecycle(TWO, files(BROKEN, "stable/2026-07-28", "stable/2027-01-01"));
    expect(report.waivers).toHaveLength(1);
    expect(report.findings.find(({ waived }) => !waived).file).toContain("2026-07-28");
    expect(report.extensions).toEqual([{ id: ID, status: "breaking" }]);
  });

  test("a published revision refuses any rule that isn't editorial", async () => {
    const withKey = {
      "specification/stable/2026-07-28/a.md": spec({ client: OLD, blocks: { "meta=com.example/k on=tool": STRING } }),
    };
    expect(rules(await lifecycle(TWO, withKey))).toEqual(["published-revision-changed"]);
  });

  test.each([
    ["experimental", "stable", ["stage-skipped"]],
    ["experimental", "beta", []],
    ["beta", "stable", []],
    ["beta", "experimental", ["stage-lowered"]],
    ["archived", "experimental", ["stage-lowered"]],
  ])("from %s to %s gives %j", async (from, to, want) => {
    expect(rules(await lifecycle(files(OLD, from), { specification: null, ...files(OLD, to) }))).toEqual(want);
  });

  test("an experimental break without a revision is for review", async () => {
    const run = (strict) => lifecycle(files(OLD, "experimental"), files(BROKEN, "experimental"), { strict });
    expect(await run(false)).toMatchObject({
      ok: true,
      findings: [{ waived: expect.any(String) }, { rule: "revision-not-raised" }],
    });
    expect((await run(true)).ok).toBe(false);
  });

  test("a beta's new dated folder is a revision, which the changelog must name", async () => {
    const [before, after] = [files(OLD, "beta/2026-07-28"), files(BROKEN, "beta/2027-01-01")];
    expect((await lifecycle(before, after)).waivers).toMatchObject([{ rule: "revision-not-logged" }]);
    expect((await lifecycle(before, { ...after, "CHANGELOG.md": "## 2027-01-01" })).ok).toBe(true);
  });

  test("the report says when the change itself sets the policy", async () => {
    const { notes } = await gate(files(OLD, "beta"), { [CONFIG]: { policy: "lifecycle" } });
    expect(notes).toEqual([expect.stringContaining("sets the policy to lifecycle")]);
  });
});

describe("editions", () => {
  const withNote = (note) => spec({ client: object({ ...OLD.properties, note }) });
  const [PUBLISHED, DRAFT] = ["specification/2026-01-26/a.md", "specification/draft/a.md"];
  const before = { [PUBLISHED]: spec({ client: OLD }), [DRAFT]: withNote(STRING) };
  const shipping = (edition) => ({ [CONFIG]: { package: { name: "pkg", edition } } });

  test("a change to what only the draft has is listed, and fails once the draft is what ships", async () => {
    const after = { [DRAFT]: withNote(INTEGER) };
    const listed = await gate(before, after);
    expect([listed.ok, rules(listed)]).toEqual([true, ["draft-changed"]]);
    const shipped = await gate({ ...before, ...shipping("draft") }, after);
    expect(shipped).toMatchObject({ ok: false, semver: "major", waivers: [{ rule: "field-retyped" }] });
    expect(rules(shipped)).not.toContain("draft-changed");
  });

  test("a revision that is slipped in before the newest is held to the one that it follows", async () => {
    const dated = (date, client) => ({ [`specification/${date}/a.md`]: spec({ client }) });
    const two = { ...dated("2025-01-01", OLD), ...dated("2027-01-01", OLD) };
    expect([
      (await gate(two, dated("2026-01-01", BROKEN))).ok,
      (await gate(two, dated("2024-01-01", BROKEN))).ok,
    ]).toEqual([false, true]);
  });

  test("shipping another edition is a change, and starting to ship one is none", async () => {
    const broken = { ...before, [DRAFT]: spec({ client: BROKEN }) };
    expect((await gate({ ...broken, ...shipping(undefined) }, shipping("draft"))).ok).toBe(false);
    expect((await gate(broken, shipping("draft"))).ok).toBe(true);
  });

  test.each(["specification/archived/a.md", "specification/archived/2030-01-01/a.md"])(
    "%s never wins over the live spec",
    async (copy) => {
      const live = "specification/stable/a.md";
      const box = repository({ [copy]: spec({ client: OLD }), [live]: withNote(STRING) });
      await generate({ cwd: box.root, name: "pkg" });
      expect(JSON.parse(box.read("generated/extensions.json")).extensions).toMatchObject([{ stage: "stable" }]);
      expect(rules(await check({ cwd: box.write({ [live]: withNote(INTEGER) }).root, against: "HEAD" }))).toEqual([
        "field-retyped",
      ]);
    },
  );
});

describe("one undated source for all editions", () => {
  const source = (fields) => ({
    "src/spec.types.ts": `export interface LendRequest {\n  method: "shelf/lend";\n  params: { ${fields} };\n}\n`,
  });
  const text = spec({
    body: '`shelf/lend` lends a book.\n\n```json\n{ "jsonrpc": "2.0", "id": 1, "method": "shelf/lend", "params": { "isbn": "1" } }\n```',
  });
  const before = { "specification/2026-01-26/a.md": text, "specification/draft/a.md": text, ...source("isbn: string") };

  test("may gain a field under the lifecycle policy, and may not break", async () => {
    expect((await gate(before, source("isbn: string; days?: number"), { policy: "lifecycle" })).ok).toBe(true);
    expect((await gate(before, source("isbn: number"), { policy: "lifecycle" })).ok).toBe(false);
  });

  test("is kept for the published revision when a break in it is bumped", async () => {
    const later = 'export interface ReturnRequest { method: "shelf/return"; params: {} }\n';
    const withLater = (fields) => ({ "src/spec.types.ts": source(fields)["src/spec.types.ts"] + later });
    const box = repository({ ...before, ...withLater("isbn: string") }).write(withLater("isbn: number"));
    await bump(ID, { cwd: box.root, against: "HEAD" });
    expect(rules(await check({ cwd: box.root, against: "HEAD" }))).toEqual(["extension-added"]);
    expect(box.read(CONFIG)).toContain('"messages": ["src/spec-v1.types.ts"]');
  });

  test("passes from one revision to the next without a finding", async () => {
    expect(rules(await gate(before, { "specification/2027-01-01/a.md": text }))).toEqual([]);
  });
});
