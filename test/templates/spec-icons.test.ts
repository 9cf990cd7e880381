import fc from "fast-check";
import { expect, test } from "vitest";
import { emitPackage } from "../../generator/emit/package.js";
import { check } from "../../generator/index.js";
import { readSpecs } from "../support/read-specs.js";
import { sandbox } from "../support/sandbox.js";
import { requiring, SEARCH_BLOCKS, spec } from "./support/specs.js";

const ID = "com.example/search";
const BROKEN = { ...SEARCH_BLOCKS, "settings=server": requiring({ limit: { type: "integer" } }) };

const icon = fc.record(
  {
    src: fc.webUrl({ validSchemes: ["https"] }),
    mimeType: fc.constantFrom("image/png", "image/svg+xml"),
    sizes: fc.subarray(["16x16", "48x48", "any"]),
    theme: fc.constantFrom("light", "dark"),
  },
  { requiredKeys: ["src"] },
);
const icons = fc.array(icon, { maxLength: 3 });

// The front matter has one line for icons either way, so that findings stay on their lines.
const documents = (blocks, icons) => ({
  "specs/search.md": spec(ID, blocks, { front: icons.length > 0 ? `icons: ${JSON.stringify(icons)}` : "# none" }),
});

test("an extension's icons reach the catalogue, and no code", async () => {
  const generate = async (icons) => emitPackage(await readSpecs(documents(SEARCH_BLOCKS, icons)), { name: "pkg" });
  const code = (files) => [...files].filter(([path]) => /\.[jt]s$/.test(path));
  const plain = code(await generate([]));
  const property = fc.asyncProperty(icons, async (icons) => {
    const files = await generate(icons);
    expect(code(files)).toEqual(plain);
    expect(JSON.parse(files.get("extensions.json")).extensions[0].icons).toEqual(icons);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test.each([
  ["an unchanged spec", SEARCH_BLOCKS, false],
  ["a break", BROKEN, true],
])("adding, changing or removing icons leaves the verdict on %s alone", async (_name, blocks, isBreak) => {
  const [baseline, project] = [sandbox(), sandbox()];
  const verdict = async (before, after) => {
    baseline.write(documents(SEARCH_BLOCKS, before));
    project.write(documents(blocks, after));
    const { extensions, findings } = await check({ cwd: project.root, against: baseline.root });
    const [{ status, nextId } = {}] = extensions;
    return { isBreak: status === "breaking", nextId, findings: findings.filter(({ level }) => level !== "safe") };
  };
  const plain = await verdict([], []);
  expect(plain.isBreak).toBe(isBreak);
  const property = fc.asyncProperty(icons, icons, async (before, after) => {
    expect(await verdict(before, after)).toEqual(plain);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
