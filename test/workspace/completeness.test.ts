import { symlinkSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterEach, describe, expect, test, vi } from "vitest";
import { BROKEN, CONFIG, checkIn, FILE, gate, OLD, rules } from "../support/gate.js";
import { repository, sandbox } from "../support/sandbox.js";
import { ID, object, STRING, spec } from "../support/specs.js";

const FOUND = { ok: false, findings: [{ rule: "field-removed", pointer: "/limit" }] };
const PASSED = { ok: true, findings: [] };
const OTHER = { "specs/other.md": spec({ id: "com.example/other" }) };
const LOCAL = ["-c", "protocol.file.allow=always"];
afterEach(() => vi.unstubAllEnvs());

function clone(origin, ...options) {
  const box = sandbox();
  box.git(...LOCAL, "clone", ...options, pathToFileURL(origin.root).href, ".");
  return box;
}

/** Expects that the gate can't run, and runs the command that it gives. */
async function mend(box, options) {
  const { message } = await checkIn(box, options).then(expect.unreachable, (error) => error);
  const env = { GIT_ALLOW_PROTOCOL: "file" };
  expect(box.run("sh", ["-c", message.split("\n").at(-1)], { env })).toMatchObject({ status: 0 });
}

describe.each([
  ["the spec folder", "specs", {}, (client) => ({ "a.md": spec({ client }) })],
  ["a folder in it", "specs/theirs", OTHER, (client) => ({ "a.md": spec({ client }) })],
  ["a $ref target", "lib", { [FILE]: spec({ client: { $ref: "../lib/a.json" } }) }, (client) => ({ "a.json": client })],
])("a submodule as %s", (_, folder, outside, inside) => {
  const [inner, outer] = [repository(inside(OLD)), repository(outside)];
  outer.git(...LOCAL, "submodule", "add", pathToFileURL(inner.root).href, folder);
  outer.commit();
  inner.commit(inside(BROKEN));
  outer.git(...LOCAL, "-C", folder, "pull", "--ff-only");
  outer.commit();

  test("is compared at the commit that the baseline names", async () => {
    for (const paths of [[], ["specs"]])
      expect(await checkIn(outer, { against: "HEAD~1", paths })).toMatchObject(FOUND);
    expect(await checkIn(outer)).toMatchObject(PASSED);
  });

  test.each([[[]], [["--recurse-submodules", "--shallow-submodules"]]])(
    "in a clone with %j it stops the run until it is fetched",
    async (options) => {
      const box = clone(outer, ...options);
      await mend(box, { against: "HEAD~1" });
      expect(await checkIn(box, { against: "HEAD~1" })).toMatchObject(FOUND);
    },
  );
});

test("a submodule that became a plain folder stops the run until its commit is fetched", async () => {
  const box = repository();
  box.git(...LOCAL, "submodule", "add", repository({ "a.md": spec({ client: OLD }) }).root, "specs");
  box.commit().git("rm", "specs");
  await mend(box.write({ "specs/a.md": spec({ client: BROKEN }) }));
  expect(await checkIn(box)).toMatchObject(FOUND);
});

test("a submodule that no spec needs doesn't have to be checked out", async () => {
  const outer = repository({ [FILE]: spec({ client: OLD }) });
  outer.git(...LOCAL, "submodule", "add", repository({ "a.ts": "" }).root, "third-party");
  expect(await checkIn(clone(outer.commit()).write({ [FILE]: spec({ client: BROKEN }) }))).toMatchObject(FOUND);
});

describe("a linked folder", () => {
  test("is gated, and one that only gives another name is passed over", async () => {
    const box = repository({ ...OTHER, "ext/v1/a.md": spec({ client: OLD }) });
    const links = { "specs/linked": "../ext", "specs/again": box.at("ext/v1"), "specs/up": "..", "ext/latest": "v1" };
    for (const [link, target] of Object.entries(links)) symlinkSync(target, box.at(link));
    expect(await checkIn(box.commit())).toMatchObject({ ...PASSED, summary: "2 compared" });
    expect(await checkIn(box.write({ "ext/v1/a.md": spec({ client: BROKEN }) }))).toMatchObject(FOUND);
  });

  test("outside the repository stops the run", async () => {
    const box = repository(OTHER);
    symlinkSync(sandbox({ "a.md": spec() }).root, box.at("specs/linked"));
    await expect(checkIn(box.commit())).rejects.toThrow("specs/linked");
  });
});

test("what a sparse checkout leaves out is read from git", async () => {
  const box = repository({
    "specs/x/a.md": spec({ client: { $ref: "../../lib/a.json" } }),
    "specs/y/b.md": OTHER["specs/other.md"],
    "lib/a.json": OLD,
  });
  box.commit({ "lib/a.json": BROKEN }).git("sparse-checkout", "set", "specs/x");
  expect(box.has("specs/y")).toBe(false);
  expect(await checkIn(box)).toMatchObject({ ...PASSED, summary: "2 compared" });
  expect(await checkIn(box, { against: "HEAD~1" })).toMatchObject(FOUND);
});

test("an edit that git was told to overlook is seen", async () => {
  const box = repository({ [FILE]: spec({ client: OLD }) });
  box.git("update-index", "--assume-unchanged", FILE);
  expect(await checkIn(box.write({ [FILE]: spec({ client: BROKEN }) }))).toMatchObject(FOUND);
});

describe("a blobless clone", () => {
  const many = (name, text) => Object.fromEntries(Array.from({ length: 20 }, (_, n) => [name(n), text(n)]));
  const version = (client) => ({
    ...many(
      (n) => `src/${n}.txt`,
      (n) => JSON.stringify([n, client]),
    ),
    ...many(
      (n) => `specs/${n}.md`,
      (n) => spec({ id: `com.example/e${n}`, client }),
    ),
  });
  const origin = repository(version(OLD)).commit(version(BROKEN));
  origin.git("config", "uploadpack.allowFilter", "true");

  test("fetches the files that the gate reads, together, and no others", async () => {
    const box = clone(origin, "--filter=blob:none");
    vi.stubEnv("GIT_TRACE", box.at(".git/trace"));
    expect((await checkIn(box, { against: "HEAD~1" })).waivers).toHaveLength(20);
    expect(box.read(".git/trace").match(/built-in: git fetch/g)).toHaveLength(1);
    expect(box.git("rev-list", "--objects", "--missing=print", "HEAD").match(/^\?/gm)).toHaveLength(20);
  });

  test("that can't reach its origin stops the run", async () => {
    const box = clone(origin, "--filter=blob:none");
    box.git("remote", "set-url", "origin", box.at("gone"));
    await expect(checkIn(box, { against: "HEAD~1" })).rejects.toThrow(/lacks the contents of specs.+\n.+fetch origin/);
  });
});

describe.each([
  ["node_modules/lib", {}],
  ["built", { ".gitignore": "built/" }],
  ["fetched", {}],
])("a $ref into %s, which git doesn't have", (folder, more) => {
  const linking = (client) => ({ [FILE]: spec({ server: { $ref: `../${folder}/a.json` }, client }) });
  const box = repository({ ...linking(OLD), ...more }).write({ [`${folder}/a.json`]: object({ a: STRING }) });

  test("fails no unchanged spec, hides no break beside it, and is pointed out", async () => {
    expect(await checkIn(box)).toMatchObject({ ...PASSED, notes: [expect.stringContaining(`${folder}/a.json`)] });
    expect(await checkIn(box.write(linking(BROKEN)))).toMatchObject(FOUND);
  });
});

describe("an extension is new only if the baseline defines it nowhere", () => {
  const prose = (client) =>
    spec({ client })
      .replace(/^---\n.*\n---\n/, "")
      .replace(
        /```json settings=client\n/,
        "## Client settings\n\nThe JSON Schema of the client's settings:\n\n```json\n",
      );
  const moved = (files, folder) =>
    Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));
  const named = (file) => ({ [CONFIG]: { specs: [file], documents: { [file]: { id: ID } } } });

  test.each([
    [
      "the config that lists it is new",
      { "docs/a.md": spec({ client: OLD }) },
      (client) => ({ "docs/a.md": spec({ client }), [CONFIG]: { specs: ["docs"] } }),
    ],
    [
      "the config that names it is new",
      { "a.md": prose(OLD) },
      (client) => ({ "a.md": prose(client), ...named("a.md") }),
    ],
    [
      "it is named and moved at once",
      { "a.md": prose(OLD) },
      (client) => ({ "a.md": null, "docs/a.md": prose(client), ...named("docs/a.md") }),
    ],
    [
      "it comes from another project",
      moved({ "a.md": prose(OLD), ...named("a.md") }, "theirs"),
      (client) => ({ [FILE]: prose(client), ...named(FILE) }),
    ],
  ])("%s", async (_, before, after) => {
    expect(await gate(before, after(OLD))).toMatchObject({
      ...PASSED,
      extensions: [{ status: expect.not.stringMatching("new") }],
    });
    expect(await gate(before, after(BROKEN))).toMatchObject(FOUND);
  });

  test("a copy among test fixtures doesn't count", async () => {
    expect(rules(await gate({ "test/fixtures/a.md": spec({ client: OLD }) }, { [FILE]: spec() }))).toEqual([
      "extension-added",
    ]);
  });

  test.each([[{}], [{ [CONFIG]: { documents: { [FILE]: { settings: { server: OLD } } } } }]])(
    "a project that moves, with %j, hides no break and no removal",
    async (config) => {
      const project = (client, others = OTHER) => ({ [FILE]: spec({ client }), ...others, ...config });
      const move = (files) => {
        const box = repository(project(OLD)).write({
          specs: null,
          ...(config[CONFIG] && { [CONFIG]: null }),
          ...moved(files, "sub"),
        });
        return checkIn(box, { cwd: box.at("sub") });
      };
      expect(await move(project(OLD))).toMatchObject(PASSED);
      expect(await move(project(BROKEN))).toMatchObject(FOUND);
      expect(rules(await move(project(OLD, {})))).toEqual(["identifier-removed"]);
    },
  );
});
