import { expect, test } from "vitest";
import { generatePackage } from "../support/generate.js";
import { sandbox } from "../support/sandbox.js";
import { SEARCH, SEARCH_BLOCKS, spec } from "../templates/support/specs.js";

const ID = "com.example/search";
const STUB = ["stub", ID, "--side", "server", "--out", "src/search.ts"];

test("writes a stub for the configured package, and adds to it as the spec grows", () => {
  const box = sandbox({
    "specs/search.md": SEARCH,
    "extgen.config.json": { package: { name: "@acme/extensions", subpaths: { [ID]: "find" } } },
  });
  expect(box.extgen(STUB)).toMatchObject({ status: 0, stdout: `Wrote src/search.ts, a server plugin for ${ID}.\n` });
  const mine = `\uFEFF${box.read("src/search.ts")}// mine\n`;
  expect(mine).toContain('from "@acme/extensions/find"');

  box.write({ "src/search.ts": mine, "specs/search.md": spec(ID, { ...SEARCH_BLOCKS, "params=search/reset": {} }) });
  expect(box.extgen(STUB).stdout).toBe("Added to src/search.ts: the handler for search/reset.\n");
  expect(box.read("src/search.ts").replace(/ {2}"search\/reset".*?\},\n/s, "")).toBe(mine);
});

test("says how to install the package that the stub imports, until it is installed", () => {
  const box = sandbox({ "specs/search.md": SEARCH, "extgen.config.json": { package: { name: "pkg", out: "lib" } } });
  expect(box.extgen(STUB).stderr).toContain("npm install ./lib\n");
  expect(box.write({ "node_modules/pkg/package.json": {} }).extgen(STUB).stderr).toBe("");
});

test.each(["out", "node_modules/@acme/found"])("finds the name of a package generated in %s", async (folder) => {
  const box = sandbox({
    "specs/search.md": SEARCH,
    "editor/extensions.json": {},
    "editor/package.json": { name: "mine" },
  });
  await generatePackage({ "specs/search.md": SEARCH }, box.at(folder), "@acme/found");
  expect(box.extgen(STUB).status).toBe(0);
  expect(box.read("src/search.ts")).toContain('from "@acme/found/search"');
});

test.each([
  [STUB, "Say which with --name"],
  [[...STUB, "--name", "pkg"], "src/search.ts exists"],
  [[...STUB.with(1, "com.example/serach"), "--name", "pkg"], `The specs define: ${ID}.`],
  [[...STUB.with(5, "search.js"), "--name", "pkg"], "should end in .ts"],
])("writes nothing for %j", (args, message) => {
  const box = sandbox({ "specs/search.md": SEARCH, "src/search.ts": "export const mine = 1;\n" });
  const before = box.snapshot();
  expect(box.extgen(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(box.snapshot()).toEqual(before);
});
