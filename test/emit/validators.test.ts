import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ExtgenError } from "../../generator/model/error.js";
import { generatePackage } from "../support/generate.js";
import { CORPUS, hasCorpus, sandbox } from "../support/sandbox.js";
import { spec } from "../support/specs.js";
import { schema, value } from "./arbitraries.js";
import { compileSchema, PRELUDE } from "./compile.js";

const DIALECTS = { "draft2020-12": {}, draft7: { $schema: "http://json-schema.org/draft-07/schema#" } };

function suite(folder) {
  const at = path.join(CORPUS, "json-schema-test-suite", folder);
  const groups = readdirSync(at).flatMap((file) => JSON.parse(readFileSync(path.join(at, file), "utf8")));
  const inDialect = (schema) => (typeof schema === "boolean" ? schema : { ...DIALECTS[folder], ...schema });
  return groups.map((group) => ({ ...group, schema: inDialect(group.schema) }));
}

test.skipIf(!hasCorpus).each(Object.keys(DIALECTS))("no wrong verdict on the JSON Schema Test Suite: %s", (folder) => {
  const wrong = [];
  const refused = [];
  const types = [PRELUDE];
  let verdicts = 0;
  for (const [index, { description, schema, tests }] of suite(folder).entries()) {
    try {
      const compiled = compileSchema(schema, `Case${index}Root`);
      types.push(compiled.types);
      for (const { data, valid, description: what } of tests) {
        verdicts++;
        const { is, errors } = compiled.validator;
        if (is(data) !== valid || (errors(data).length === 0) !== valid) wrong.push(`${description}: ${what}`);
      }
    } catch (error) {
      // Only a schema that needs a remote document, as a reference or as its metaschema, may be refused.
      const needsRemote = error instanceof ExtgenError && /is a URL|\$schema "http:\/\/localhost/.test(error.message);
      if (!needsRemote && !JSON.stringify(schema).includes("localhost:1234"))
        refused.push(`${description}: ${error.message}`);
    }
  }
  expect({ wrong, refused }).toEqual({ wrong: [], refused: [] });
  expect(verdicts).toBeGreaterThan(890);
  expect(sandbox({ "types.ts": types.join("\n") }).typecheck(["types.ts"])).toBe("");
});

test("validators in a generated package agree with Ajv on random schemas", async () => {
  const seed = 2133;
  const schemas = fc
    .sample(schema, { seed, numRuns: Number(process.env.RUNS ?? 300) })
    .map((field) => ({ type: "object", properties: { field } }));
  const files = Object.fromEntries(
    schemas.map((client, n) => [`specs/${n}.md`, spec({ id: `com.example/e${n}`, client })]),
  );
  const box = sandbox();
  await generatePackage(files, box.root);
  const { hasExtension } = await box.import("index.js");
  const ajv = new Ajv2020({ strict: false, ownProperties: true });
  // Ajv's tracking for unevaluated* throws on some schemas that don't even use those keywords.
  ajv.opts.unevaluated = false;
  // Ajv's equality is confused by a key called "constructor".
  const values = fc
    .sample(value, { seed, numRuns: 150 })
    .filter((item) => !/"constructor":[[{]/.test(JSON.stringify(item)));
  let valid = 0;
  for (const [n, client] of schemas.entries()) {
    const oracle = ajv.compile(client);
    for (const field of values) {
      const id = `com.example/e${n}`;
      const verdict = hasExtension({ extensions: { [id]: { field } } }, id, "client");
      if (verdict !== oracle({ field }))
        expect.fail(`${verdict} for ${JSON.stringify(field)} under ${JSON.stringify(client)}`);
      valid += Number(verdict);
    }
  }
  expect(valid / (schemas.length * values.length)).toBeGreaterThan(0.2);
  expect(valid / (schemas.length * values.length)).toBeLessThan(0.8);
  expect(box.typecheck(["index.d.ts"])).toBe("");
});
