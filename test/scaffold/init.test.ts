import { spawnSync } from "node:child_process";
import { posix } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { lint } from "../../generator/api/lint.js";
import { init as initIn } from "../../generator/api/scaffold.js";
import { readConfig } from "../../generator/read/config.js";
import { planInit } from "../../generator/scaffold/init.js";
import { checkIn } from "../support/gate.js";
import { memoryTree } from "../support/memory-tree.js";
import { repository } from "../support/sandbox.js";

const spec = (name) => `---\nextension: com.example/${name}\n---\n# Spec\n`;
const manifest = (extgen) => JSON.stringify({ name: "@acme/specs", devDependencies: { extgen } });
const INSTALLED = { "package.json": manifest("file:extgen-0.1.0.tgz"), "package-lock.json": "{}" };

async function init(files, { name = "repo", file = "extgen.config.json", paths = [] } = {}) {
  const tree = memoryTree({ [posix.join(file, "../.gitignore")]: "", ...files }, name);
  const plan = await planInit({ tree, config: readConfig(tree, file), paths }, (path) => path.endsWith("node_modules"));
  const [config, workflow] = plan.files;
  expect(plan.files.map(({ path }) => path)).toEqual([file, ".github/workflows/extgen.yml"]);
  return {
    config: readConfig(memoryTree({ [file]: config.text }), file).values,
    text: config.text,
    workflow: workflow.text,
    steps: parse(workflow.text).jobs.specs.steps,
    notes: plan.notes.join("\n"),
  };
}

test.each([
  ["the usual folder", { "specification/stable/a/draft/a.md": spec("a") }, ["specification"]],
  [
    "several folders",
    { "seps/1.md": spec("a"), "docs/ext/b.mdx": spec("b"), "docs/guide.md": "# Hi" },
    ["seps", "docs/ext"],
  ],
  ["a file at the top", { "SPEC.md": spec("a"), "CHANGELOG.md": "# Log" }, ["SPEC.md"]],
  ["the spec and not its copy", { "docs/a.md": spec("a"), "specs/a.md": spec("a") }, ["specs"]],
  ["no fixtures", { "test/specs/b.md": spec("b"), "docs/a.md": spec("a") }, ["docs"]],
  ["specs that omit their identifier", { "specification/draft/a.md": "# A\n\nClients MUST wait." }, ["specification"]],
  ["a spec by its keywords", { "docs/a.md": "A MUST go. B MAY go. C SHOULD go." }, ["docs"]],
  [
    "no other project's",
    { "sub/extgen.config.json": "{}", "sub/specs/b.md": spec("b"), "docs/a.md": spec("a") },
    ["docs"],
  ],
  ["nothing", { "README.md": "# Hi" }, undefined],
])("finds %s", async (_, files, want) => {
  expect((await init(files)).config.specs).toEqual(want);
});

test("follows the paths that the user names", async () => {
  const { config } = await init({ "specs/a.md": spec("a"), "mine/b.md": spec("b") }, { paths: ["mine"] });
  expect(config.specs).toEqual(["mine"]);
});

test("gives the config lines for a spec without an identifier", async () => {
  const { notes } = await init({ "specification/a.md": "# A extension\n\nClients MUST wait." });
  expect(notes).toMatch(/"specification\/a\.md": \{ "id":/);
});

test("only names the documents that stand beside a spec", async () => {
  const { notes } = await init({ "docs/a.md": spec("a"), "docs/guide.md": "# Guide" });
  expect(notes).toContain("extgen inspect says how to read it:\n  docs/guide.md\n");
});

test.each([
  [INSTALLED, "repo", { name: "@acme/specs-types", out: "generated" }],
  [{ "generated/theirs.ts": "" }, "My Specs", { name: "my-specs-types", out: "generated-extensions" }],
  [{ "specs/experimental/a.md": spec("a") }, "ext-a", { name: "experimental-ext-a-types", out: "generated" }],
])("names the package, case %#", async (files, name, want) => {
  expect((await init(files, { name })).config.package).toEqual(want);
});

describe("it ends green, or says what is left", () => {
  const block = (schema) => `${spec("a")}\n\`\`\`json settings\n${JSON.stringify(schema)}\n\`\`\`\n`;

  test("lint's errors become warnings, and are listed", async () => {
    const box = repository({
      ...INSTALLED,
      "specification/draft/a.md": spec("a").replace("com.example", "io.modelcontextprotocol"),
    });
    const said = await initIn({ cwd: box.root });
    expect(said).toMatch(/official-license {2}Official.+\n[^$]*Nothing is left to do/);
    expect([(await lint({ cwd: box.root })).ok, (await checkIn(box)).ok]).toEqual([true, true]);
  });

  test.each([
    ["", /1\. Add node_modules to \.gitignore/],
    [
      "node_modules/\n*.tgz",
      /1\. CI needs extgen-0\.1\.0\.tgz, which git ignores.+git add --force extgen-0\.1\.0\.tgz$/,
    ],
    ["node_modules\npackage-lock.json", /1\. CI needs package-lock\.json/],
    ["node_modules", /Nothing is left to do/],
  ])("with the .gitignore %j", async (ignored, want) => {
    const box = repository({ "specs/a.md": spec("a"), ".gitignore": ignored });
    box.write({ ...INSTALLED, "extgen-0.1.0.tgz": "", "node_modules/extgen/package.json": "{}" });
    expect(await initIn({ cwd: box.root })).toMatch(want);
  });

  test.each([
    ["no spec", {}, "fails while there is no spec"],
    ["a spec that can't be read", { "specs/a.md": block({ type: "text" }) }, "specs/a.md:7  invalid-schema"],
    [
      "a dangerous pattern",
      { "specs/a.md": block({ properties: { a: { pattern: "^(a+)+$" } } }) },
      "pattern-backtracking",
    ],
    ["a config that exists", { "specs/a.md": spec("a"), "extgen.config.json": "{}" }, "bcp14-missing"],
  ])("%s is left to do", async (_, files, want) => {
    expect((await init({ ...INSTALLED, ...files })).notes.split("Left to do")[1]).toContain(want);
  });

  test.each([
    ["specification/draft/a.md", true],
    ["specification/experimental/a.md", true],
    ["specification/2026-01-26/a.md", false],
    ["specs/a.md", false],
  ])("for %s, suggesting the lifecycle policy is %s", async (file, want) => {
    expect((await init({ [file]: spec("a") })).notes.includes('"policy": "lifecycle"')).toBe(want);
  });
});

test("the config is laid out as Prettier would, by the repository's settings", async () => {
  const [first, second] = ["a".repeat(40), "b".repeat(40)];
  const files = { [`${first}/a.md`]: spec("a"), [`${second}/b.md`]: spec("b") };
  expect((await init({ "specs/a.md": spec("a") })).text).toContain(
    '\n  "specs": ["specs"],\n  "package": {\n    "name"',
  );
  expect((await init(files)).text).toContain(`\n  "specs": [\n    "${first}",\n    "${second}"\n  ],`);
  const wide = await init({ ...files, ".prettierrc": "printWidth: 120\nuseTabs: true" });
  expect(wide.text).toContain(`\n\t"specs": ["${first}", "${second}"],`);
});

describe("the workflow", () => {
  test("is read-only, and uses the installed extgen", async () => {
    const { config, workflow, steps, notes } = await init(INSTALLED);
    expect(config.$schema).toBe("./node_modules/extgen/dist/schemas/config.schema.json");
    expect(parse(workflow).permissions).toEqual({ contents: "read" });
    expect(steps.slice(2)).toEqual([{ run: "npm ci" }, { uses: "./node_modules/extgen/generator/action" }]);
    expect(workflow + notes).not.toMatch(/npx|devDependency/);
  });

  test("installs at the workspace's root and runs in the project", async () => {
    const files = {
      "pnpm-lock.yaml": "",
      "my ext/package.json": manifest("git+https://example.com/x"),
      "my ext/node_modules/extgen/x": "",
    };
    const { steps } = await init(files, { file: "my ext/extgen.config.json" });
    expect(steps.slice(2)).toEqual([
      { run: "corepack pnpm install --frozen-lockfile" },
      { uses: "./my ext/node_modules/extgen/generator/action", with: { "working-directory": "my ext" } },
    ]);
  });

  test.each([
    [{}, "npm init --yes"],
    [{ "package.json": "{}", "pnpm-lock.yaml": "" }, "onlyBuiltDependencies"],
    [{ "package.json": "{}" }, "not a devDependency yet"],
    [{ "package.json": manifest("file:../extgen.tgz") }, "outside the repository"],
  ])("comes with what it still needs, given %j", async (files, want) => {
    expect((await init(files)).notes).toContain(want);
  });

  test.skipIf(spawnSync("actionlint", ["-version"]).error).each(["extgen.config.json", "a b/extgen.config.json"])(
    "passes actionlint, for %s",
    async (file) => {
      const { workflow } = await init({}, { file });
      const { status, stdout } = spawnSync("actionlint", ["-"], { input: workflow, encoding: "utf8" });
      expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
    },
  );
});
