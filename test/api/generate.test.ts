import { statSync, symlinkSync, utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { generate } from "../../generator/api/generate.js";
import { ROOT, repository, sandbox } from "../support/sandbox.js";
import { ID, INTEGER, object, STRING, spec } from "../support/specs.js";

const SPECS = {
  "specs/search.md": spec({ client: object({ q: STRING }), body: "## Fallback\n\nPlain\ntext." }),
  "specs/other.md": spec({ id: "com.example/other" }),
};
const run = (box, options = {}) => generate({ cwd: box.root, out: "out", name: "pkg", ...options });
const failure = (box, options = {}) =>
  run(box, options).then(
    () => expect.fail("It passed."),
    (error) => error,
  );

test("the committed package is current", async () => {
  expect((await generate({ cwd: ROOT, out: "generated", name: "mcp-extensions", check: true })).findings).toEqual([]);
});

describe("the output folder", () => {
  test("only changed files are written", async () => {
    const box = sandbox(SPECS);
    await run(box);
    const files = Object.keys(box.snapshot("out"));
    for (const file of files) utimesSync(box.at(`out/${file}`), 0, 0);
    await run(box.write({ "specs/other.md": spec({ id: "com.example/other", server: object({ n: INTEGER }) }) }));
    const written = files.filter((file) => statSync(box.at(`out/${file}`)).mtimeMs > 0);
    expect(written.sort()).toEqual([
      "README.md",
      "extensions.json",
      "extensions/other.d.ts",
      "extensions/other.js",
      "extensions/other.schema.json",
    ]);
  });

  test("--check names stale files and leftovers, and generate removes only its own", async () => {
    const box = sandbox(SPECS);
    await run(box);
    const mine = {
      "out/LICENSE": "Mine",
      "out/extensions/mine.js": "// Mine",
      "out/extensions/copy.js": box.read("out/extensions/other.js"),
    };
    const before = box.write({ ...mine, "specs/other.md": null }).snapshot();
    const report = await run(box, { check: true });
    expect(report.ok).toBe(false);
    expect(
      report.findings
        .filter(({ message }) => message.includes("left over"))
        .map(({ file }) => file)
        .sort(),
    ).toEqual(["out/extensions/other.d.ts", "out/extensions/other.js", "out/extensions/other.schema.json"]);
    expect(report.findings.map(({ file }) => file)).toContain("out/index.js");
    expect(box.snapshot()).toEqual(before);

    await run(box);
    expect(box.has("out/extensions/other.js")).toBe(false);
    expect(box.snapshot()).toMatchObject(mine);
    expect((await run(box, { check: true })).ok).toBe(true);
  });

  test.each(["package.json", "README.md", "index.js"])("a user's own %s stops the run", async (file) => {
    const box = sandbox({ ...SPECS, [`out/${file}`]: "{}" });
    expect((await failure(box)).message).toContain(`didn't write out/${file}`);
    expect(box.snapshot("out")).toEqual({ [file]: "{}" });
  });

  test("a link in it leads no write outside", async () => {
    const box = sandbox({ ...SPECS, "out/LICENSE": "", "elsewhere/keep": "" });
    symlinkSync("../elsewhere", box.at("out/extensions"));
    expect((await failure(box)).message).toContain("leads outside");
    expect(box.snapshot("elsewhere")).toEqual({ keep: "" });
  });

  test("the next run recovers from one that was cut short", async () => {
    const box = sandbox(SPECS);
    await run(box);
    const whole = box.snapshot("out");
    await run(box.write({ "out/.extgen-staging/0": "half", "out/index.js": null }));
    expect(box.snapshot("out")).toEqual(whole);
  });

  test("it is the same on any path and with any line ends", async () => {
    const windows = Object.entries(SPECS).map(([file, text]) => [
      `deep er/${file}`,
      `\ufeff${text.replaceAll("\n", "\r\n")}`,
    ]);
    const [clean, other] = [sandbox(SPECS), sandbox(Object.fromEntries(windows))];
    await run(clean);
    await run(other, { paths: ["deep er/specs"] });
    expect(other.snapshot("out")).toEqual(clean.snapshot("out"));
    clean.write({ "out/index.js": clean.read("out/index.js").replaceAll("\n", "\r\n") });
    expect((await run(clean, { check: true })).ok).toBe(true);
  });
});

describe("bad input gets its file and line, and nothing is written", () => {
  const block = (json) => `---\nextension: com.example/bad\n---\n\n\`\`\`json settings\n{\n${json}\n}\n\`\`\`\n`;
  test.each([
    ["invalid-identifier", spec({ id: "com.example/-bad" }), 2],
    ["invalid-json", block('"type": "object"\n"required": []'), 8],
    ["invalid-json", block('"type": "object",\n"type": "object"'), 8],
    ["invalid-schema", block('"properties": {\n"a": { "type": "text" } }'), 8],
    ["invalid-schema", block('"properties": {\n"a": { "pattern": "(" } }'), 8],
    ["invalid-schema", block('"anyOf": [{ "$ref": "#" }]'), 6],
    ["dangling-ref", block('"properties": {\n"a": { "$ref": "#/$defs/none" } }'), 8],
    ["dangling-ref", block('"$ref": "none.json"'), 7],
    ["dangling-ref", block('"$ref": "../../outside.json"'), 7],
    ["dangling-ref", block('"$ref": "/etc/passwd"'), 7],
    ["network-ref", block('"$ref": "https://example.com/a.json"'), 7],
    ["duplicate-identifier", spec({ id: ID }), 2],
  ])("%s %#", async (rule, text, line) => {
    const box = sandbox(SPECS);
    await run(box);
    const before = box.snapshot("out");
    const { findings } = await failure(box.write({ "specs/z.md": text, "specs/other.md": null }));
    expect(findings).toMatchObject([{ rule, file: "specs/z.md", line }]);
    expect(box.snapshot("out")).toEqual(before);
  });

  test("a link out of the repository is not read", async () => {
    const box = repository({ "specs/a.md": spec({ client: { $ref: "secret.json" } }) });
    symlinkSync(sandbox({ "secret.json": "{}" }).at("secret.json"), box.at("specs/secret.json"));
    expect((await failure(box)).findings).toMatchObject([{ rule: "unreadable-file", file: "specs/secret.json" }]);
  });

  test("no spec at all, a mistyped folder, and a bad package name", async () => {
    expect((await failure(sandbox())).message).toContain("No extension spec was found in specs/");
    expect((await failure(sandbox(SPECS), { paths: ["spces"] })).message).toBe("spces does not exist.");
    expect((await failure(sandbox(SPECS), { name: "My Package" })).message).toContain("not an npm package name");
  });

  test("an experimental extension needs a package name that says so", async () => {
    const box = sandbox({ "specs/a.md": spec({ id: "io.modelcontextprotocol/a", front: "stage: experimental" }) });
    expect((await failure(box)).message).toContain("experimental");
    expect((await run(box, { name: "experimental-pkg" })).ok).toBe(true);
  });
});

test("the config gives the package's details, from any sub-folder", async () => {
  const details = { name: "@acme/ext", version: "2.1.0", license: "MIT", repository: "https://example.com/acme/ext" };
  const config = { specs: ["docs"], package: { ...details, out: "npm", subpaths: { [ID]: "find" } } };
  const box = repository({ "extgen.config.json": config, "docs/search.md": SPECS["specs/search.md"] });
  await generate({ cwd: box.at("docs") });
  expect(JSON.parse(box.read("npm/package.json"))).toMatchObject({
    ...details,
    repository: { url: "git+https://example.com/acme/ext.git" },
    exports: { "./find": {} },
  });
});

test("the newest published revision is generated, unless another is asked for", async () => {
  const editions = ["2025-01-01", "2026-01-01", "draft"];
  const box = sandbox(Object.fromEntries(editions.map((edition) => [`specification/${edition}/a.md`, spec()])));
  const generated = async (edition) => {
    await run(box, { edition });
    return JSON.parse(box.read("out/extensions.json")).extensions.map((stored) => stored.edition);
  };
  expect(await generated(undefined)).toEqual(["2026-01-01"]);
  expect(await generated("draft")).toEqual(["draft"]);
});

test("a file in place of the output folder is refused, and kept", async () => {
  const box = sandbox({ "specs/search.md": spec(), taken: "mine" });
  await expect(generate({ cwd: box.root, name: "pkg", out: "taken" })).rejects.toThrow("is a file. Name a folder");
  expect(box.read("taken")).toBe("mine");
});
