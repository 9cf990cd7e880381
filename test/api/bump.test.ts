import { describe, expect, test } from "vitest";
import { bump } from "../../generator/api/bump.js";
import { check } from "../../generator/api/check.js";
import { generate } from "../../generator/api/generate.js";
import { BROKEN, FILE, OLD } from "../support/gate.js";
import { repository, sandbox } from "../support/sandbox.js";
import { ID, object, spec } from "../support/specs.js";

const at = (box, options = {}) => ({ cwd: box.root, against: "HEAD", ...options });

/** Bumps, and expects that the gate then passes and finds the old identifier unchanged. */
async function bumped(before, after) {
  const box = repository(before).write(after);
  expect((await check(at(box))).ok).toBe(false);
  await bump(ID, at(box));
  const report = await check(at(box, { strict: true }));
  expect(report.findings.filter(({ id }) => id === ID)).toEqual([]);
  expect(report.extensions).toContainEqual({ id: `${ID}-v2`, status: "new" });
  return { box, report };
}

test("break, bump, pass; the package exports both; a second break asks for -v3", async () => {
  const body = `Declare \`${ID}\`, and put the trace in \`${ID}-trace\`.`;
  const { box, report } = await bumped(
    { [FILE]: spec({ client: OLD, body }) },
    { [FILE]: spec({ client: BROKEN, body }) },
  );
  expect(report.ok).toBe(true);
  expect(box.git("status", "--porcelain")).toBe("?? specs/search-v2.md");
  expect(box.read("specs/search-v2.md")).toBe(
    spec({ id: `${ID}-v2`, client: BROKEN, body: body.replace(ID, `${ID}-v2`) }),
  );
  await generate({ cwd: box.root, name: "pkg" });
  expect((await box.import("generated/index.js")).extensionIds).toEqual([ID, `${ID}-v2`]);

  box.commit().write({ "specs/search-v2.md": spec({ id: `${ID}-v2`, client: object({}) }) });
  expect((await check(at(box))).extensions).toContainEqual({ id: `${ID}-v2`, status: "breaking", nextId: `${ID}-v3` });
  expect((await bump(`${ID}-v2`, at(box))).files[0]).toEqual({ file: "specs/search-v3.md", action: "create" });
});

test("line ends and the BOM stay as they were saved", async () => {
  const windows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const { box } = await bumped(
    { [FILE]: windows(spec({ client: OLD })) },
    { [FILE]: windows(spec({ client: BROKEN })) },
  );
  expect(box.read(FILE)).toBe(windows(spec({ client: OLD })));
  expect(box.read("specs/search-v2.md")).toBe(windows(spec({ id: `${ID}-v2`, client: BROKEN })));
});

describe("linked schema files", () => {
  const linking = (id) => spec({ id, client: { $ref: "../schemas/outer.schema.json" }, server: { $ref: "same.json" } });
  const before = {
    [FILE]: linking(ID),
    "specs/same.json": {},
    "schemas/outer.schema.json": { $ref: "./inner.json#" },
    "schemas/inner.json": OLD,
  };

  test("a changed one is copied and restored, with those that lead to it", async () => {
    const { box } = await bumped(before, { "schemas/inner.json": BROKEN });
    expect(box.git("status", "--porcelain").split("\n")).toEqual([
      "?? schemas/inner-v2.json",
      "?? schemas/outer-v2.schema.json",
      "?? specs/search-v2.md",
    ]);
    expect(JSON.parse(box.read("schemas/inner-v2.json"))).toEqual(BROKEN);
  });

  test("one that another spec shares keeps its edit", async () => {
    const { box, report } = await bumped(
      { ...before, "specs/other.md": linking("com.example/other") },
      { "schemas/inner.json": BROKEN },
    );
    expect(JSON.parse(box.read("schemas/inner.json"))).toEqual(BROKEN);
    expect(report.extensions[0]).toMatchObject({ id: "com.example/other", status: "breaking" });
    await bump("com.example/other", at(box));
    expect((await check(at(box))).ok).toBe(true);
  });

  test("one that the edit deleted comes back", async () => {
    const { box } = await bumped(before, { [FILE]: spec({ client: BROKEN }), schemas: null });
    expect(box.git("status", "--porcelain")).toBe("?? specs/search-v2.md");
  });
});

test("the config gains the new document, keeps its comments, and gets back the old settings", async () => {
  const config = (pointer) =>
    `{\n  // Ours\n  "specs": ["./auth.md"],\n  "documents": { "auth.md": { "id": "${ID}", "settings": { "client": "s.json#${pointer}" } } }\n}\n`;
  const before = { "auth.md": "# Auth\n", "s.json": { $defs: { A: OLD } }, "extgen.config.json": config("/$defs/A") };
  const { box } = await bumped(before, {
    "s.json": { $defs: { B: BROKEN } },
    "extgen.config.json": config("/$defs/B"),
  });
  expect(box.read("extgen.config.json")).toContain("// Ours");
  expect(box.read("extgen.config.json")).toContain("s-v2.json#/$defs/B");
});

test("a draft beside a published revision takes the next identifier where it is", async () => {
  const before = {
    "specification/2026-01-26/a.md": spec({ client: OLD }),
    "specification/draft/a.md": spec({ client: OLD }),
  };
  const { box } = await bumped(before, { "specification/draft/a.md": spec({ client: BROKEN }) });
  expect(box.git("status", "--porcelain")).toBe("M specification/draft/a.md");
});

describe("with an edit in both a draft and a dated revision", () => {
  const [DATED, DRAFT] = ["specification/2026-01-26/a.md", "specification/draft/a.md"];
  const before = { [DATED]: spec({ client: OLD }), [DRAFT]: spec({ client: OLD }) };
  const [broken, fixed] = [spec({ client: BROKEN }), spec({ client: OLD, body: "A typo is fixed." })];
  const renamed = spec({ id: `${ID}-v2`, client: BROKEN });

  test.each([
    [
      { [DATED]: fixed, [DRAFT]: broken },
      { [DATED]: fixed, [DRAFT]: renamed },
    ],
    [
      { [DATED]: broken, [DRAFT]: fixed },
      { ...before, [DRAFT]: fixed, "specification/2026-01-26/a-v2.md": renamed },
    ],
    [
      { [DATED]: broken, [DRAFT]: broken },
      { ...before, [DRAFT]: renamed, "specification/2026-01-26/a-v2.md": renamed },
    ],
  ])("only what breaks moves %#", async (after, want) => {
    const box = repository(before).write(after);
    await bump(ID, at(box));
    expect([box.snapshot(), (await check(at(box))).ok]).toEqual([want, true]);
  });

  test("a draft that ships is put back too", async () => {
    const config = { "extgen.config.json": { package: { edition: "draft" } } };
    const { box } = await bumped({ ...before, ...config }, { [DRAFT]: broken });
    expect(box.git("status", "--porcelain")).toBe("?? specification/draft/a-v2.md");
  });

  test("the draft takes along an edit to a file that both use", async () => {
    const linking = spec({ client: { $ref: "../a.json" } });
    const { box } = await bumped(
      { [DATED]: linking, [DRAFT]: linking, "specification/a.json": OLD },
      { "specification/a.json": BROKEN },
    );
    expect(Object.keys(box.snapshot()).sort()).toEqual([
      DATED,
      "specification/a-v1.json",
      "specification/a.json",
      DRAFT,
    ]);
  });
});

test("a spec that also moved, and a folder as the baseline", async () => {
  await bumped({ [FILE]: spec({ client: OLD }) }, { [FILE]: null, "specs/deep/find.md": spec({ client: BROKEN }) });
  const box = sandbox({ [FILE]: spec({ client: BROKEN }) });
  await bump(ID, at(box, { against: sandbox({ [FILE]: spec({ client: OLD }) }).root }));
  expect(box.read(FILE)).toBe(spec({ client: OLD }));
});

describe("nothing is lost", () => {
  const edited = (more = {}) =>
    repository({ [FILE]: spec({ client: OLD }) }).write({ [FILE]: spec({ client: BROKEN }), ...more });

  test("--dry-run writes nothing", async () => {
    const box = edited();
    const before = box.snapshot();
    expect((await bump(ID, at(box, { dryRun: true }))).files.map(({ action }) => action)).toEqual([
      "create",
      "restore",
    ]);
    expect(box.snapshot()).toEqual(before);
  });

  test.each([
    ["a file in the way", ID, { "specs/search-v2.md": "My notes" }, "already exists"],
    ["an unchanged spec", ID, { [FILE]: spec({ client: OLD }) }, "same as in the baseline"],
    [
      "a config that would ignore the copy",
      ID,
      { "extgen.config.json": { documents: { "specs/*-v2.md": { ignore: true } } } },
      "would not define",
    ],
    [
      "an unknown identifier",
      "com.example/none",
      {},
      "No spec defines com.example/none. The specs define: com.example/search.",
    ],
    ["a new one", "com.example/new", { "specs/new.md": spec({ id: "com.example/new" }) }, "not in the baseline"],
  ])("%s is refused", async (_, id, more, message) => {
    const box = edited(more);
    const before = box.snapshot();
    await expect(bump(id, at(box))).rejects.toThrow(message);
    expect(box.snapshot()).toEqual(before);
  });
});
