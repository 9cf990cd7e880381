import { existsSync, readdirSync, readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import type { Json, Schema } from "../../../generator/model/json.js";
import type { Shape } from "../../../generator/model/shape.js";
import { accepts } from "../../../generator/schema/evaluate.js";
import { parseJson } from "../../../generator/schema/json-source.js";
import { loadShape } from "../../../generator/schema/load.js";
import { normalizeSchema } from "../../../generator/schema/normalize.js";
import { memoryTree } from "../../support/memory-tree.js";

export const CORPUS = new URL("../../../../shared/corpus/", import.meta.url);
export const hasCorpus = existsSync(CORPUS);

export interface LabelledPair {
  name: string;
  old: Schema;
  new: Schema;
  narrows: boolean;
  widens: boolean;
}

export function readJson(url: URL) {
  return JSON.parse(readFileSync(url, "utf8"));
}

export const PAIRS: LabelledPair[] = readJson(new URL("fixtures/schema-pairs.json", import.meta.url));

export function shape(schema: unknown, options: { files?: Record<string, string>; definitions?: boolean } = {}): Shape {
  const source = parseJson(typeof schema === "string" ? schema : JSON.stringify(schema, null, 2), "schema.json");
  return loadShape(source, "declared", memoryTree(options.files ?? {}), { definitions: options.definitions }).shape;
}

export function normalForm(schema: unknown): Schema {
  return normalizeSchema({ file: "", value: schema as Json }).schema;
}

export function compileWithAjv(schema: Schema): (value: unknown) => boolean {
  const ajv = new Ajv2020({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    meta: false,
    ownProperties: true,
  });
  // Its tracking of evaluated fields throws on some unions, even in schemas without `unevaluated*`.
  ajv.opts.unevaluated = false;
  const validate = ajv.compile(schema);
  return (value) => validate(value) as boolean;
}

/** Ajv is wrong on parts of `unevaluated*` and `contains`, and on `multipleOf` with a fraction that no double is. */
export function isBeyondAjv(schema: Schema): boolean {
  return /"unevaluated|"contains"|"multipleOf":0\.(?!2?5\b)|__proto__/.test(JSON.stringify(schema));
}

/** Validates with Ajv where it can be trusted, and otherwise with the interpreter, which is held to the test suite. */
export function oracle(schema: unknown): (value: unknown) => boolean {
  const normal = normalForm(schema);
  return isBeyondAjv(normal) ? (value) => accepts(normal, value) : compileWithAjv(normal);
}

export interface SuiteCase {
  title: string;
  schema: Schema;
  tests: { description: string; data: Json; valid: boolean }[];
}

/** The JSON Schema Test Suite, without the schemas that need a remote document. */
export function testSuite(): SuiteCase[] {
  const dialects = { "draft2020-12": {}, draft7: { $schema: "http://json-schema.org/draft-07/schema#" } };
  return Object.entries(dialects).flatMap(([draft, dialect]) => {
    const folder = new URL(`json-schema-test-suite/${draft}/`, CORPUS);
    return readdirSync(folder).flatMap((file) =>
      readJson(new URL(file, folder)).flatMap(
        ({ description, schema: written, tests }: SuiteCase & { description: string }) => {
          const schema = typeof written === "boolean" ? written : { ...dialect, ...written };
          return isSelfContained(schema) ? [{ title: `${draft}/${file}: ${description}`, schema, tests }] : [];
        },
      ),
    );
  });
}

function isSelfContained(schema: Schema): boolean {
  try {
    normalForm(schema);
    return true;
  } catch {
    return false;
  }
}

// Shorthands for writing schemas.

export const string = { type: "string" };
export const integer = { type: "integer" };
export const number = { type: "number" };
export const boolean = { type: "boolean" };
export const object = (properties: object = {}, more: object = {}) => ({ type: "object", properties, ...more });
export const array = (items: unknown = true, more: object = {}) => ({ type: "array", items, ...more });
export const ref = (name: string) => ({ $ref: `#/$defs/${name}` });
export const tagged = (kind: string, properties: object = {}, required: string[] = []) =>
  object({ kind: { const: kind }, ...properties }, { required: ["kind", ...required] });
