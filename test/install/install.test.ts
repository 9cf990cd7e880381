import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { examplesIn } from "../support/manual.js";
import { ROOT, repository, sandbox } from "../support/sandbox.js";
import { ID, INTEGER, object, STRING, spec } from "../support/specs.js";

// These install from the npm registry and need Chromium on PATH. OTHER_NODES lists more Node.js binaries to run on.

const NODES = [process.execPath, ...(process.env.OTHER_NODES?.split(path.delimiter) ?? [])];
const NPM_INSTALL = ["install", "--save-dev", "--prefer-offline", "--no-audit"];
const TYPES = "A server MUST send a hit.\n\n```ts\ninterface Hit {\n  uri: string;\n}\n```";
const packed = sandbox();
const tarball = () => packed.at(Object.keys(packed.snapshot()).find((file) => file.endsWith(".tgz")));

function project() {
  const search = spec({ client: object({ q: STRING, limit: INTEGER }), body: TYPES });
  return repository({ "package.json": { type: "module" }, ".gitignore": "node_modules", "specs/search.md": search });
}

/** Generates, breaks the spec, and bumps, on one Node.js. */
function mainJob(box, node) {
  const env = { PATH: `${path.dirname(node)}${path.delimiter}${process.env.PATH}` };
  const extgen = (...args) => box.run(box.at("node_modules/.bin/extgen"), args, { env });
  expect(extgen("generate", "--name", "pkg")).toMatchObject({ status: 0, stderr: "" });
  const first = box.snapshot("generated");
  box.write({ "specs/search.md": spec({ client: object({ q: { ...STRING, pattern: "^a" } }), body: TYPES }) });
  expect(extgen("check")).toMatchObject({ status: 1, stdout: expect.stringContaining(`${ID}-v2`) });
  for (const args of [["bump", ID], ["check", "--format", "sarif"], ["lint"], ["generate", "--name", "pkg"]]) {
    expect(extgen(...args)).toMatchObject({ status: 0, stderr: "" });
  }
  const script = `const { compareSchemas, check } = require("extgen");
    check().then(({ ok }) => console.log(ok, compareSchemas({}, { type: "string" }).narrows.result, ...require("./generated/index.js").extensionIds));`;
  expect(box.run(node, ["--input-type=commonjs", "--eval", script]).stdout).toBe(`true yes ${ID} ${ID}-v2\n`);
  box.write({ generated: null, "specs/search-v2.md": null });
  return first;
}

beforeAll(() => {
  expect(packed.run("npm", ["pack", "--pack-destination", packed.root], { cwd: ROOT }).status).toBe(0);
});

describe("from a tarball", () => {
  const box = project();
  let installed = { status: -1, output: "" };
  beforeAll(() => {
    installed = box.run("npm", [...NPM_INSTALL, "--engine-strict", tarball()]);
  });

  test("it installs with no engine warning, and with its Action, schemas and notices", () => {
    expect(installed.status).toBe(0);
    expect(installed.output).not.toContain("EBADENGINE");
    for (const file of [
      "generator/action/action.yml",
      "dist/schemas/config.schema.json",
      "dist/THIRD-PARTY-NOTICES.txt",
    ]) {
      expect(box.has(`node_modules/extgen/${file}`), file).toBe(true);
    }
  });

  test("it does its main job, with the same output, on every Node.js", () => {
    const outputs = NODES.map((node) => mainJob(box, node));
    for (const output of outputs) expect(output).toEqual(outputs[0]);
  });

  test("the manual's library example compiles and runs", () => {
    box.git("checkout", "specs");
    const { "library.ts": source } = examplesIn("docs/commands.md");
    expect(box.write({ "library.ts": source }).typecheck(["library.ts"], "typescript", ["--noEmit", "false"])).toBe("");
    expect(box.run(process.execPath, ["library.js"]).output).toBe("passed\n");
  });

  test.each(["typescript", "typescript5"])("the library's types compile alone in %s", (compiler) => {
    const source = `import { check, compareSchemas, type Finding } from "extgen";
      export const findings: Finding[] = (await check({ against: "main" })).findings;
      export const result: "yes" | "no" | "unknown" = compareSchemas({}, true).widens.result;`;
    expect(box.write({ "use.ts": source }).typecheck(["use.ts"], compiler)).toBe("");
  });
});

test("from a git URL, it builds itself and does its main job", () => {
  const source = repository();
  const files = source.run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: ROOT,
  }).stdout;
  for (const file of files.split("\0").filter((name) => name && existsSync(path.join(ROOT, name))))
    cpSync(path.join(ROOT, file), source.at(file));
  const box = project();
  expect(box.run("npm", [...NPM_INSTALL, `git+${pathToFileURL(source.commit().root)}`])).toMatchObject({ status: 0 });
  mainJob(box, process.execPath);
});

test.each(["extgen", "the generated package"])("%s passes publint and are-the-types-wrong", (name) => {
  const box = sandbox();
  if (name !== "extgen") box.run("npm", ["pack", path.join(ROOT, "generated")]);
  const file = name === "extgen" ? tarball() : box.at("mcp-extensions-0.1.0.tgz");
  const tool = (bin, ...args) => box.run(path.join(ROOT, "node_modules/.bin", bin), args);
  expect(tool("publint", "run", "--strict", file)).toMatchObject({ status: 0 });
  expect(tool("attw", file, "--profile", "esm-only", "--no-definitely-typed")).toMatchObject({ status: 0 });
});

test("the generated package runs in Chromium, under a policy that forbids eval", async () => {
  const contents = `import { hasExtension } from "./index.js";
    import * as search from "./extensions/search.js";
    import { presentation } from "./runtime/icons/index.js";
    const caps = { extensions: { [search.id]: { formats: ["md"] } } };
    const results = [hasExtension(caps, search.id), search.ClientSettings.is({}), search.client({ settings: { formats: [] } }).id];
    document.body.textContent = [...results, presentation({ name: "find" }, {}).label].join(" ");`;
  const box = sandbox({
    "index.html": `<meta http-equiv="Content-Security-Policy" content="script-src file:"><body><script src="bundle.js"></script>`,
  });
  await build({
    stdin: { contents, resolveDir: path.join(ROOT, "generated") },
    bundle: true,
    platform: "browser",
    outfile: box.at("bundle.js"),
  });
  const quiet = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  const flags = [
    "--headless",
    ...quiet,
    `--user-data-dir=${box.at("profile")}`,
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const { stdout } = box.run("chromium", [...flags, "--dump-dom", pathToFileURL(box.at("index.html")).href]);
  expect(stdout).toContain(`true false ${ID} find`);
});
