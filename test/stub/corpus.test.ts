import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { emitPackage } from "../../generator/emit/package.js";
import { writeFiles } from "../../generator/io/write.js";
import { SIDES } from "../../generator/model/declarations.js";
import { readProject } from "../../generator/read/project.js";
import { stubSource } from "../../generator/stub/stub.js";
import { openWorkspace } from "../../generator/workspace/workspace.js";
import { CORPUS, hasCorpus } from "../support/sandbox.js";
import { sdkProject } from "../templates/support/specs.js";

test.skipIf(!hasCorpus)("the stubs of real documents compile and load", async () => {
  const project = sdkProject();
  const files = {};
  for (const { name, file, id } of JSON.parse(readFileSync(join(CORPUS, "specs/expected.json"), "utf8"))) {
    const cwd = join(CORPUS, "specs", name);
    const { extensions } = await readProject(openWorkspace({ cwd, paths: [join(CORPUS, "specs", file)] }));
    const extension = extensions.find((extension) => extension.id === id);
    if (!extension) continue;
    writeFiles(project.at(`node_modules/${name}`), emitPackage([extension], { name, subpaths: { [id]: "x" } }));
    for (const side of SIDES) {
      const file = `${name}.${side}.ts`;
      const { text, warnings } = stubSource({ extension, side, importPath: `${name}/x`, file, existing: undefined });
      expect(warnings).toEqual([]);
      files[file] = text;
    }
  }
  expect(Object.keys(files).length).toBeGreaterThan(20);
  expect(project.compile(files)).toBe("");
  const imports = Object.keys(files).map((file) => `import "./${file.replace(/ts$/, "js")}";`);
  project.write({ "main.js": `${imports.join("\n")}\nconsole.log("loaded");` });
  expect(project.node("main.js")).toBe("loaded\n");
});
