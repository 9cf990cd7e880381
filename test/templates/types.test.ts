import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { afterAll, describe, expect, test } from "vitest";
import { COMPILERS, compile, run } from "./support/compile.js";
import { ROOT, SPECS, temporaryProject } from "./support/specs.js";

const project = temporaryProject();
afterAll(project.remove);
project.link("mcp-extensions", join(ROOT, "generated"));
await project.generate(SPECS, "typed");

/** The fences that are labelled with a file name, as in "ts server.ts". */
function examplesIn(document) {
  const text = existsSync(join(ROOT, document)) ? readFileSync(join(ROOT, document), "utf8") : "";
  return Object.fromEntries(
    [...text.matchAll(/^```ts (\w+\.ts)\n(.*?)^```$/gms)].map(([, file, code]) => [file, code]),
  );
}

const EXAMPLES = examplesIn("docs/plugins.md");
const USAGE = readFileSync(new URL("fixtures/usage.ts", import.meta.url), "utf8");

test("the README shows the manual's examples, each under ten lines", () => {
  expect(Object.keys(EXAMPLES)).toEqual(["server.ts", "client.ts"]);
  for (const code of Object.values(EXAMPLES)) expect(code.split("\n").filter(Boolean).length).toBeLessThan(10);
  expect(examplesIn("README.md")).toEqual(EXAMPLES);
});

describe.each(Object.keys(COMPILERS))("TypeScript %s", (version) => {
  test("compiles the examples and the typed usage against the SDKs, and the examples run", async () => {
    const files = { ...EXAMPLES, "usage.ts": USAGE };
    for (const [file, code] of Object.entries(files)) project.write(file, code);
    expect(await compile(project, version, Object.keys(files))).toBe("");
    expect(await run(project, ["client.js"])).toBe("[ 'todo.md' ]\n");
  });

  test("needs neither an SDK nor the types of a platform", async () => {
    project.write("bare.ts", 'export * as search from "typed/search";\nexport * as icons from "typed/icons";\n');
    expect(await compile(project, version, ["bare.ts"], { types: [], lib: ["es2022"], noEmit: true })).toBe("");
  });
});

test("a bundle of a validator and a guard has no plugin code", async () => {
  const bundle = async (names) => {
    const stdin = { contents: `export { ${names} } from "typed/search";`, resolveDir: project.folder };
    return (await build({ stdin, bundle: true, minify: true, format: "esm", write: false })).outputFiles[0].text;
  };
  const lean = await bundle("ClientSettings, hasExtension");
  expect(lean).not.toMatch(/32021|registerCapabilities|search\/query/);
  expect(gzipSync(lean).length).toBeLessThan(2048);
  expect(await bundle("server")).toContain("32021");
});
