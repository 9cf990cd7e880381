import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readCatalogue } from "../../generator/catalogue/open.js";
import { emitPackage } from "../../generator/emit/package.js";
import { diffExtension } from "../../generator/gate/extension.js";
import { ExtgenError } from "../../generator/model/error.js";
import { readDocument } from "../../generator/read/project.js";
import { parseJson } from "../../generator/schema/json-source.js";
import { memoryProject } from "../support/memory-project.js";
import { INTEGER, object, STRING, spec } from "../support/specs.js";

const runs = { seed: Number(process.env.EXTGEN_SEED ?? 7), numRuns: Number(process.env.FUZZ_RUNS ?? 200) };

const WORDS = ["", "#", "#/$defs/Node", "#/properties", "s.json", "../x", "object", "(", "__proto__", "com.example/b"];
const KEYS = ["$ref", "$id", "$anchor", "type", "items", "enum", "not", "required", "pattern", "default", "__proto__"];
const junk = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(null, true, false, 0, -1, 1.5, ...WORDS),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom(...KEYS), tie("value"), { maxKeys: 2 }),
  ),
})).value;

/** The JSON text of `original` with a few of its values replaced. */
function damaged(original) {
  let count = 0;
  JSON.stringify(original, (_, value) => (count++ ? value : original));
  return fc.array(fc.tuple(fc.nat(count), junk), { minLength: 1, maxLength: 2 }).map((edits) => {
    const replacements = new Map(edits);
    let index = 0;
    return JSON.stringify(original, (_, value) => (replacements.has(index++) ? replacements.get(index - 1) : value), 1);
  });
}

/** Each text must be handled or refused with an `ExtgenError`, and both must happen. */
async function survives(texts, handle) {
  const outcomes = new Set();
  const property = fc.asyncProperty(texts, async (text) => {
    const outcome = await handle(text).catch((error) => {
      if (error instanceof ExtgenError && !/No validator can be made/.test(error.message)) return "refused";
      throw error;
    });
    outcomes.add(outcome ?? "handled");
  });
  await fc.assert(property, runs);
  expect([...outcomes].sort()).toEqual(["handled", "refused"]);
}

const SCHEMA = object(
  {
    root: { $ref: "#/$defs/Node" },
    mode: { enum: ["a", "b"], default: "a" },
    pair: { prefixItems: [STRING, INTEGER] },
  },
  {
    required: ["mode"],
    $defs: { Node: { anyOf: [{ ...STRING, pattern: "^a" }, object({ kids: { items: { $ref: "#/$defs/Node" } } })] } },
  },
);

async function readSpec(files) {
  const project = memoryProject({ "specs/a.md": spec({ client: { $ref: "s.json" } }), ...files });
  const reading = await readDocument(project, "specs/a.md");
  if (reading.extensions.length === 0) throw new ExtgenError("Not read.");
  return reading.extensions[0];
}

const SOUND = { "specs/s.json": JSON.stringify(SCHEMA) };
const sound = await readSpec(SOUND);

async function compareAndEmit(extension) {
  diffExtension(sound, extension);
  diffExtension(extension, sound);
  await emitPackage([extension], { name: "pkg" });
}

test("JSON is parsed as JSON.parse does", () => {
  fc.assert(
    fc.property(fc.json(), (text) => void expect(parseJson(text, "a.json").value).toEqual(JSON.parse(text))),
    runs,
  );
});

test("a damaged schema is refused, or compared and generated", () =>
  survives(damaged(SCHEMA), async (text) => compareAndEmit(await readSpec({ "specs/s.json": text }))));

test("a damaged config is refused, or its spec is compared and generated", () => {
  const entry = {
    id: "com.example/a",
    settings: { client: "specs/s.json#/$defs/Node", server: object({ n: INTEGER }) },
    fallback: { mode: "reject", notes: "None." },
    methods: { "a/get": { kind: "request", from: "client", params: "specs/s.json", result: true } },
    messages: ["specs/s.json"],
  };
  return survives(damaged({ documents: { "specs/*.md": entry } }), async (text) =>
    compareAndEmit(await readSpec({ ...SOUND, "extgen.config.json": text })),
  );
});

test("a damaged extensions.json is refused, or compared", () => {
  const catalogue = JSON.parse(readFileSync(new URL("../workspace/fixtures/format-1.json", import.meta.url), "utf8"));
  return survives(damaged(catalogue), async (text) => {
    for (const extension of readCatalogue(text, { file: "a.json", line: 1 }, "a.json")) diffExtension(extension, sound);
  });
});
