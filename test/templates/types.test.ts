import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { examplesIn } from "../support/manual.js";
import { ROOT } from "../support/sandbox.js";
import { SPECS, sdkProject } from "./support/specs.js";

const project = sdkProject();
project.link("mcp-extensions", join(ROOT, "generated"));
await project.generate(SPECS, "typed");

const EXAMPLES = examplesIn("docs/plugins.md");
const USAGE = readFileSync(new URL("fixtures/usage.ts", import.meta.url), "utf8");

test("the manual's server and client are each under ten lines", () => {
  expect(Object.keys(EXAMPLES)).toEqual(["server.ts", "client.ts"]);
  for (const code of Object.values(EXAMPLES)) expect(code.split("\n").filter(Boolean).length).toBeLessThan(10);
});

describe.each(["typescript5", "typescript"])("%s", (compiler) => {
  test("compiles the examples, and they run", () => {
    expect(project.compile(EXAMPLES, compiler)).toBe("");
    expect(project.node("client.js")).toBe("[ 'todo.md' ]\n");
  });

  test("needs neither an SDK nor the types of a platform", () => {
    const files = { "bare.ts": 'export * as search from "typed/search"; export * as icons from "typed/icons";' };
    expect(project.compile(files, compiler, ["--lib", "es2022", "--typeRoots", "none"])).toBe("");
  });
});

test("the types fit every SDK, and refuse mistakes", () => {
  expect(project.compile({ "usage.ts": USAGE })).toBe("");
});

test("a bundle of a validator and a guard has no plugin code", async () => {
  const bundle = async (names) => {
    const stdin = { contents: `export { ${names} } from "typed/search";`, resolveDir: project.root };
    return (await build({ stdin, bundle: true, minify: true, format: "esm", write: false })).outputFiles[0].text;
  };
  const lean = await bundle("ClientSettings, hasExtension");
  expect(lean).not.toMatch(/32021|registerCapabilities|search\/query/);
  expect(gzipSync(lean).length).toBeLessThan(2300);
  expect(await bundle("server")).toContain("32021");
});
