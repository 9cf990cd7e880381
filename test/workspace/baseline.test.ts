import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { check } from "../../generator/api/check.js";
import { generate } from "../../generator/api/generate.js";
import { LIMITS } from "../../generator/model/limits.js";
import { ENV, ROOT, repository, sandbox } from "../support/sandbox.js";
import { ID, INTEGER, object, STRING, spec } from "../support/specs.js";

const OLD = {
  "specs/search.md": spec({ client: { $ref: "../schemas/a.json" } }),
  "schemas/a.json": object({ q: STRING, limit: INTEGER }),
};
const BREAK = { "schemas/a.json": object({ q: STRING }) };
const FOUND = { ok: false, findings: [{ rule: "field-removed", pointer: "/limit" }] };

describe("git refs", () => {
  function history() {
    const box = repository(OLD);
    box.git("tag", "-a", "v1", "-m", "First");
    for (const name of ["release/1", "a;b$(c)'d", "-x"]) box.git("update-ref", `refs/heads/${name}`, "HEAD");
    return box.commit(BREAK);
  }

  test("a branch, an annotated tag, a hash and an ancestor, without touching the working tree", async () => {
    const box = history().write({ "notes.txt": "Not committed" });
    const before = box.snapshot();
    for (const against of ["release/1", "v1", box.git("rev-parse", "--short", "HEAD~1"), "HEAD~1", "a;b$(c)'d", "-x"]) {
      expect(await check({ cwd: box.root, against })).toMatchObject({
        ...FOUND,
        baseline: expect.stringContaining(against),
      });
    }
    expect(box.snapshot()).toEqual(before);
  });

  test("a name is never an option", async () => {
    const box = history();
    for (const against of ["--output=written", "--all", "^HEAD", "HEAD~1..HEAD"]) {
      await expect(check({ cwd: box.root, against })).rejects.toThrow("no such commit");
    }
    expect(box.has("written")).toBe(false);
  });

  test("from a sub-folder, a project inside the repository, and a worktree", async () => {
    const box = history();
    expect((await check({ cwd: box.at("specs"), against: "v1" })).findings).toMatchObject([
      { file: "../schemas/a.json" },
    ]);
    const worktree = sandbox().at("a tree");
    box.git("worktree", "add", "--detach", worktree);
    expect(await check({ cwd: worktree, against: "v1" })).toMatchObject(FOUND);
    const nested = (files) =>
      Object.fromEntries(Object.entries(files).map(([file, text]) => [`-pkg/é x/${file}`, text]));
    expect(
      await check({ cwd: repository(nested(OLD)).write(nested(BREAK)).at("-pkg/é x"), against: "HEAD" }),
    ).toMatchObject(FOUND);
  });

  test("links are followed as in the working tree", async () => {
    const box = repository({ "specs/search.md": OLD["specs/search.md"], "real/a.json": OLD["schemas/a.json"] });
    symlinkSync("real", box.at("schemas"));
    expect(await check({ cwd: box.commit().write(BREAK).root, against: "HEAD" })).toMatchObject(FOUND);
  });

  test("a name that is both a folder and a ref must be spelt out", async () => {
    const box = history().write({ "v1/notes.txt": "" });
    await expect(check({ cwd: box.root, against: "v1" })).rejects.toThrow("both a path and a git ref");
    expect(await check({ cwd: box.root, against: "v1^0" })).toMatchObject(FOUND);
  });

  test.each(["origin/release/1", "release/1", "v1", "HEAD~1", "hash"])(
    "a shallow clone gives the command that fetches %s",
    async (name) => {
      const origin = history();
      const against = name === "hash" ? origin.git("rev-parse", "HEAD~1") : name;
      const clone = sandbox();
      clone.git("clone", "--depth=1", pathToFileURL(origin.root).href, ".");
      const { message } = await check({ cwd: clone.root, against }).catch((error) => error);
      expect(clone.run("sh", ["-c", message.split("\n").at(-1)]).status).toBe(0);
      expect(await check({ cwd: clone.root, against })).toMatchObject(FOUND);
    },
  );
});

describe("folders and files", () => {
  test("a copy of the project, its specs folder, and one file", async () => {
    const [old, box] = [sandbox(OLD), sandbox({ ...OLD, ...BREAK })];
    for (const against of [old.root, old.at("specs"), old.at("specs/search.md")]) {
      for (const paths of [[], ["specs"]]) expect(await check({ cwd: box.root, against, paths })).toMatchObject(FOUND);
    }
  });

  test("two files side by side, with awkward names", async () => {
    const box = sandbox({
      "-old $x.md": spec({ client: OLD["schemas/a.json"] }),
      "new.md": spec({ client: BREAK["schemas/a.json"] }),
      "none.md": "# Notes",
    });
    expect(await check({ cwd: box.root, paths: ["new.md"], against: "-old $x.md" })).toMatchObject(FOUND);
    await expect(check({ cwd: box.root, paths: ["new.md"], against: "none.md" })).rejects.toThrow(
      "defines no extension",
    );
    await expect(check({ cwd: box.root, paths: ["new.md"], against: "typo" })).rejects.toThrow("no file or folder");
  });
});

describe("generated packages", () => {
  async function published() {
    const box = sandbox(OLD);
    await generate({ cwd: box.root, name: "pkg" });
    expect(box.run("npm", ["pack", "./generated"]).status).toBe(0);
    return box;
  }

  test("a tarball, the folder and its extensions.json", async () => {
    const box = await published();
    const baselines = ["pkg-0.1.0.tgz", "generated", "generated/extensions.json"];
    for (const against of baselines)
      expect(await check({ cwd: box.root, against })).toMatchObject({ findings: [], semver: "none" });
    box.write(BREAK);
    for (const against of baselines) expect(await check({ cwd: box.root, against })).toMatchObject(FOUND);
  });

  test("a changed subpath is a major step, and an unchanged one is none", async () => {
    const config = (subpath) => ({ "extgen.config.json": { package: { subpaths: { [ID]: subpath } } } });
    const box = sandbox({ ...OLD, ...config("find") });
    await generate({ cwd: box.root, name: "pkg" });
    expect(await check({ cwd: box.root, against: "generated" })).toMatchObject({ findings: [], semver: "none" });
    const moved = {
      semver: "major",
      findings: [{ rule: "subpath-changed", message: expect.stringContaining("was find") }],
    };
    expect(await check({ cwd: box.write(config("seek")).root, against: "generated" })).toMatchObject(moved);
    const { subpaths, ...unrecorded } = JSON.parse(box.read("generated/extensions.json"));
    box.write({ "generated/extensions.json": unrecorded });
    expect(await check({ cwd: box.root, against: "generated" })).toMatchObject(moved);
    expect(await check({ cwd: box.root, against: sandbox({ ...OLD, ...config("find") }).root })).toMatchObject(moved);
  });

  test("format 1 stays readable", async () => {
    const box = sandbox({ ...OLD, ...BREAK });
    expect(await check({ cwd: box.root, against: `${ROOT}/test/workspace/fixtures/format-1.json` })).toMatchObject(
      FOUND,
    );
  });

  test("npm:NAME@VERSION comes from the user's registry", async () => {
    const box = (await published()).write(BREAK);
    const tarball = readFileSync(box.at("pkg-0.1.0.tgz"));
    const registry = createServer((request, response) => {
      const dist = {
        tarball: `http://${request.headers.host}/pkg.tgz`,
        shasum: createHash("sha1").update(tarball).digest("hex"),
      };
      const versions = { "0.1.0": { name: "pkg", version: "0.1.0", dist } };
      response.statusCode = request.url.startsWith("/pkg") ? 200 : 404;
      response.end(
        request.url === "/pkg.tgz"
          ? tarball
          : JSON.stringify({ name: "pkg", "dist-tags": { latest: "0.1.0" }, versions }),
      );
    });
    await new Promise((resolve) => registry.listen(0, "127.0.0.1", resolve));
    const env = {
      ...ENV,
      npm_config_registry: `http://127.0.0.1:${registry.address().port}`,
      npm_config_cache: box.at("cache"),
      npm_config_noproxy: "127.0.0.1",
    };
    const cli = [`${ROOT}/node_modules/tsx/dist/cli.mjs`, `${ROOT}/generator/cli/main.ts`, "check", "--against"];
    const run = (against) =>
      promisify(execFile)(process.execPath, [...cli, against], { cwd: box.root, env }).catch((error) => error);
    try {
      expect(await run("npm:pkg@0.1.0")).toMatchObject({ code: 1, stdout: expect.stringContaining(`${ID}-v2`) });
      expect(await run("npm:other@1.0.0")).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("could not fetch"),
      });
    } finally {
      registry.close();
    }
  });

  test.each(["npm:--help", "npm:./folder", "npm:pkg@file:../x", "npm:pkg@github:a/b", "npm:pkg@a.tgz"])(
    "%s never reaches npm",
    async (against) => {
      await expect(check({ cwd: sandbox(OLD).root, against })).rejects.toThrow("not a published package");
    },
  );

  test.each([
    ["text.tgz", "hello", "not a packed npm package"],
    ["empty.tgz", gzipSync(Buffer.alloc(1024)), "has no extensions.json"],
    ["bomb.tgz", gzipSync(Buffer.alloc(LIMITS.tarballBytes + 1), { level: 1 }), "holds more than 128 MiB"],
    ["extensions.json", '{ "format": 3 }', "a newer extgen"],
    ["extensions.json", '{ "format": 1, "extensions": [] }', "can't be read"],
  ])("a bad one is refused: %s %#", async (against, content, message) => {
    await expect(check({ cwd: sandbox({ ...OLD, [against]: content }).root, against })).rejects.toThrow(message);
  });
});
