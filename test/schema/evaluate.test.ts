import fc from "fast-check";
import { expect, test } from "vitest";
import { accepts, schemaIssues } from "../../generator/schema/evaluate.js";
import { anySchema, VALUES } from "../gate/schema/arbitraries.js";
import { compileWithAjv, hasCorpus, isBeyondAjv, normalForm, testSuite } from "../gate/schema/support.js";

test.skipIf(!hasCorpus)("agrees with the JSON Schema Test Suite", () => {
  const cases = testSuite();
  const wrong = cases.flatMap(({ title, schema, tests }) =>
    tests
      .filter(({ data, valid }) => accepts(normalForm(schema), data) !== valid)
      .map(({ description }) => `${title}: ${description}`),
  );
  expect(wrong).toEqual([]);
  expect(cases.length).toBeGreaterThan(550);
});

test("agrees with Ajv", () => {
  const property = fc.property(
    anySchema.filter((schema) => !isBeyondAjv(schema)),
    (schema) => {
      const validate = compileWithAjv(schema);
      expect(VALUES.slice(0, 200).find((value) => accepts(schema, value) !== validate(value))).toBeUndefined();
    },
  );
  fc.assert(property, { seed: 7, numRuns: 200 });
});

test("names the place and the cause of each issue", () => {
  const schema = {
    required: ["q"],
    properties: { "a/b": { items: { type: "integer", maximum: 3 } } },
    additionalProperties: false,
  };
  expect(schemaIssues(schema, { "a/b": [1, 4, "x"], other: 1 })).toEqual([
    { pointer: "", message: 'must have the field "q"' },
    { pointer: "/a~1b/1", message: "must be at most 3" },
    { pointer: "/a~1b/2", message: "must be of type integer" },
    { pointer: "/other", message: "is not allowed" },
  ]);
});

test.each([
  ["a decimal multiple", { multipleOf: 0.01 }, 0.07, true],
  ["a near multiple", { multipleOf: 0.1 }, 0.1 + 0.2, false],
  ["an inherited name", { required: ["constructor"] }, {}, false],
  ["__proto__", JSON.parse('{"properties":{"__proto__":{"type":"string"}}}'), JSON.parse('{"__proto__":1}'), false],
  ["two emoji", { maxLength: 2 }, "😀😀", true],
  [
    "reordered keys",
    { uniqueItems: true },
    [
      { a: 1, b: 2 },
      { b: 2, a: 1 },
    ],
    false,
  ],
  ["NaN", { type: "number" }, Number.NaN, false],
])("judges %s", (_, schema, value, valid) => {
  expect(accepts(schema, value)).toBe(valid);
});

test("applies a definition once however many paths lead to it", () => {
  const level = (index: number) => [`D${index}`, { allOf: [1, 2].map(() => ({ $ref: `#/$defs/D${index + 1}` })) }];
  const $defs = {
    ...Object.fromEntries(Array.from({ length: 60 }, (_, index) => level(index))),
    D60: { type: "string" },
  };
  expect(schemaIssues({ $ref: "#/$defs/D0", $defs }, 1)).toEqual([{ pointer: "", message: "must be of type string" }]);
});
