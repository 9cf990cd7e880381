import { describe, expect, test } from "vitest";
import { check } from "../../generator/api/check.js";
import { generate } from "../../generator/api/generate.js";
import { inspect } from "../../generator/api/inspect.js";
import { repository } from "../support/sandbox.js";
import { ID, INTEGER, object, STRING, spec } from "../support/specs.js";

const FILE = "specs/search.md";
const OLD = object({ q: STRING, limit: INTEGER });
const BROKEN = object({ q: STRING });

/** Commits `before`, writes `after` and runs the gate. */
function gate(before, after, options = {}) {
  return check({ cwd: repository(before).write(after).root, against: "HEAD", ...options });
}
const edit = (before, after, options = {}) => gate({ [FILE]: spec(before) }, { [FILE]: spec(after) }, options);
const rules = ({ findings }) => findings.map(({ rule }) => rule);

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

describe("waivers", () => {
  const removeBoth = (waivers, options = {}) =>
    gate(
      { [FILE]: spec({ client: OLD }) },
      { [FILE]: spec({ client: object({}) }), "extgen.config.json": { waivers } },
      options,
    );
  const limit = { id: ID, rule: "field-removed", pointer: "/limit", reason: "Never implemented." };

  test("one covers one break, which stays visible, and the report prints the other's", async () => {
    const report = await removeBoth([limit]);
    expect(report.ok).toBe(false);
    expect(report.findings.map(({ pointer, waived }) => [pointer, waived])).toEqual(
      expect.arrayContaining([
        ["/q", undefined],
        ["/limit", limit.reason],
      ]),
    );
    expect(report.waivers).toEqual([{ id: ID, rule: "field-removed", pointer: "/q", subject: "client" }]);
    expect(await removeBoth([limit, { ...report.waivers[0], reason: "Agreed." }])).toMatchObject({
      ok: true,
      semver: "major",
    });
  });

  test("one for another side is unused, which only warns", async () => {
    expect(rules(await removeBoth([{ ...limit, subject: "server" }]))).toContain("unused-waiver");
    const report = await gate({ [FILE]: spec() }, { "extgen.config.json": { waivers: [limit] } }, { strict: true });
    expect(report).toMatchObject({ ok: true, findings: [{ level: "warning", file: "extgen.config.json", line: 3 }] });
  });

  test.each([undefined, " "])("one with the reason %j is refused", async (reason) => {
    await expect(removeBoth([{ ...limit, reason }])).rejects.toMatchObject({ findings: [{ rule: "invalid-config" }] });
  });
});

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
    ["experimental", "no revision", OLD, BROKEN, {}, false],
    ["experimental", "a first revision", OLD, revised("2", BROKEN), {}, true],
    ["experimental", "the same revision", revised("2", OLD), revised("2", BROKEN), {}, false],
    ["experimental", "a later revision", revised("9", OLD), revised("10", BROKEN), {}, true],
    ["experimental", "an earlier revision", revised("3", OLD), revised("2", BROKEN), {}, false],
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
    expect(report.extensions[0].nextId).toBe(["stable", "archived"].includes(stage) ? `${ID}-v2` : undefined);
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
      expect((await gate(both(object({ ...OLD.properties, extra: STRING })), both(OLD))).findings).toEqual([]);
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

    test("lifecycle: breaks collect there, and publishing them needs a new identifier", async () => {
      expect((await gate(both(OLD), both(BROKEN), { policy: "lifecycle" })).ok).toBe(true);
      const report = await gate(
        both(BROKEN),
        { [at("stable", "2027-01-01")]: spec({ client: BROKEN }) },
        { policy: "lifecycle" },
      );
      expect(report).toMatchObject({ ok: false, extensions: [{ nextId: `${ID}-v2` }] });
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
