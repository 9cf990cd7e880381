import { expect, test } from "vitest";
import { lint } from "../../generator/lint/lint.js";
import { readProject } from "../../generator/read/project.js";
import { planNew } from "../../generator/scaffold/new.js";
import { memoryProject } from "../support/memory-project.js";

const ID = "com.example/search";
const config = (values) => ({ "extgen.config.json": JSON.stringify(values) });
const added = async (files, id) => {
  const plan = await planNew(memoryProject(files), id);
  return { ...files, ...Object.fromEntries(plan.files.map(({ path, text }) => [path, text])) };
};

test.each([
  [{}, "specs/search.md"],
  [{ "specification/draft/x.txt": "" }, "specification/draft/search.md"],
  [{ "specification/stable/x.txt": "" }, "specification/experimental/search/draft/search.md"],
  [config({ specs: ["docs/ext"] }), "docs/ext/search.md"],
  [await added({}, "org.example/search"), "specs/com.example.search.md"],
])("writes a spec that reads cleanly and passes lint, case %#", async (files, file) => {
  const project = memoryProject(await added(files, ID));
  const reading = await readProject(project);
  expect(reading.extensions.find(({ id }) => id === ID)).toMatchObject({
    file,
    fallback: { mode: "core" },
    methods: [],
  });
  expect([...reading.findings, ...(await lint(project, reading))]).toEqual([]);
});

test.each([
  [{ ...config({ specs: ["SPEC.md"] }), "SPEC.md": "" }, 'Add "specs" to "specs"'],
  [{ ...config({ package: { name: "a" } }), "specs/stable/x.txt": "" }, "experimental-a"],
])("says what else must change, case %#", async (files, want) => {
  expect((await planNew(memoryProject(files), ID)).notes.join()).toContain(want);
});

test.each([
  ["../../x", "not an identifier"],
  ["dev.mcp/x", "reserved for MCP"],
  [ID, "specs/search.md already defines"],
])("refuses %s", async (id, want) => {
  await expect(planNew(memoryProject(await added({}, ID)), id)).rejects.toThrow(want);
});
