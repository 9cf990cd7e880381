import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isCoreField } from "../../../generator/core/field-names.js";
import { diffExtension } from "../../../generator/gate/extension.js";
import { messageShapesOf, ownTypes, settingsOf } from "../../../generator/model/surface.js";
import { CORPUS, hasCorpus } from "../../support/sandbox.js";
import { reflowed, renamed, reordered, withListsForTables } from "./rewrites.js";
import { spec } from "./support.js";

const documents = [
  { name: "lending", path: new URL("fixtures/lending.md", import.meta.url), id: "org.library/lending", runs: 25 },
];
if (hasCorpus) {
  const real = JSON.parse(readFileSync(join(CORPUS, "edits.json"), "utf8")).documents;
  for (const [name, { file, id }] of Object.entries(real))
    documents.push({ name, path: join(CORPUS, file), id, runs: 2 });
}

/** The methods, `_meta` keys and fields of the model, without those that the core protocol has too. */
function wireNames(extension) {
  const shapes = [
    ...ownTypes(extension),
    ...[...settingsOf(extension), ...messageShapesOf(extension)].map(({ shape }) => shape),
  ];
  const fields = shapes.flatMap(({ schema }) => Object.keys(schema.properties ?? {}));
  const names = [...extension.methods.map(({ name }) => name), ...extension.meta.map(({ key }) => key), ...fields];
  return [...new Set(names)].filter((name) => name !== extension.id && !isCoreField(name));
}

describe.each(documents)("$name", ({ path, id, runs }) => {
  const text = readFileSync(path, "utf8");
  const original = spec(text, id);
  const breaksIn = async (edited) =>
    diffExtension(await original, await spec(edited, id))
      .filter(({ level }) => level === "breaking")
      .map(({ rule, message }) => `${rule}: ${message}`);
  const holds = (arbitrary, check) =>
    fc.assert(fc.asyncProperty(arbitrary, check), { seed: 1, numRuns: runs, endOnFailure: true });

  test("a wire name that is renamed throughout is one break", async () => {
    const names = wireNames(await original).filter((name) => text.includes(name));
    if (names.length === 0) return;
    await holds(fc.constantFrom(...names), async (name) => {
      expect(await breaksIn(renamed(text, name, `${name}Next`))).toHaveLength(1);
    });
  });

  test("reflowing and reordering sections break nothing", async () => {
    await holds(fc.tuple(fc.integer({ min: 20, max: 200 }), fc.nat(), fc.nat()), async ([width, first, second]) => {
      expect(await breaksIn(reordered(reordered(reflowed(text, width), first), second))).toEqual([]);
    });
  });

  test("turning tables into lists breaks nothing", async () => {
    expect(await breaksIn(withListsForTables(text))).toEqual([]);
  });
});
