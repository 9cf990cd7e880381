import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { misfitsOf } from "../../generator/conformance/shapes/misfits.js";
import { WireShape } from "../../generator/conformance/shapes/wire-shape.js";
import { violationsAt } from "../../generator/conformance/values/invalid.js";
import { randomFor } from "../../generator/conformance/values/random.js";
import { sampleObject } from "../../generator/conformance/values/sample.js";
import { sitesOf } from "../../generator/conformance/values/sites.js";
import { variantsAt } from "../../generator/conformance/values/variants.js";
import { INTEGER, object, STRING } from "../support/specs.js";

const shapeOf = (schema) => new WireShape({ schema, locate: (file) => ({ file, line: 1 }) }, "modern");
const withField = (field) => object({ field }, { required: ["field"] });
const random = () => randomFor(1, "");

const { schema: anySchema } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      ...[STRING, INTEGER, { type: "boolean" }, { enum: ["a", 1, null] }, { const: "x" }, { type: ["string", "null"] }],
      ...[
        { ...STRING, pattern: "^[A-F]{3}-\\d+$", maxLength: 6 },
        { ...STRING, minLength: 30 },
      ],
      ...[
        { type: "number", exclusiveMinimum: 0, exclusiveMaximum: 0.5 },
        { ...INTEGER, multipleOf: 7, minimum: 100 },
      ],
    ),
    fc.record({ type: fc.constant("array"), items: tie("schema"), minItems: fc.nat(2), maxItems: fc.constant(3) }),
    fc.record({ anyOf: fc.tuple(tie("schema"), tie("schema")) }),
    fc
      .tuple(tie("schema"), tie("schema"), fc.subarray(["a", "b"]), fc.boolean())
      .map(([a, b, required, additionalProperties]) => object({ a, b }, { required, additionalProperties })),
  ),
}));

test("Ajv accepts every sample and variant, and refuses every violation", () => {
  const ajv = new Ajv2020({ strict: false });
  const property = fc.property(anySchema, fc.boolean(), (field, isFull) => {
    const schema = JSON.parse(JSON.stringify(withField(field)));
    const [shape, isValid] = [shapeOf(schema), ajv.compile(schema)];
    const params = sampleObject(shape, { random: random(), isFull });
    const sites = sitesOf(shape, params, random());
    const valid = [params, ...variantsAt(shape, params, sites).map((it) => it.params)];
    expect(valid.filter((value) => !isValid(value))).toEqual([]);
    expect(violationsAt(shape, sites).filter((it) => isValid(it.params))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

const violated = (field) => {
  const shape = shapeOf(withField(field));
  const params = sampleObject(shape, { random: random(), isFull: false });
  return violationsAt(shape, sitesOf(shape, params, random())).filter(({ path }) => path.length > 0);
};

test.each([
  [{ ...INTEGER, exclusiveMinimum: 0, multipleOf: 5 }, ["exclusiveMinimum", "multipleOf"]],
  [
    object({ a: STRING, b: STRING }, { dependentRequired: { a: ["b"] }, minProperties: 1 }),
    ["dependentRequired", "minProperties"],
  ],
  [object({ a: STRING }, JSON.parse('{ "if": { "required": ["a"] }, "then": { "required": ["b"] } }')), ["then"]],
  [{ type: "array", contains: { const: 1 } }, ["contains"]],
  [{ ...STRING, not: { const: "root" } }, ["not"]],
  [
    { oneOf: [object({ a: { ...INTEGER, maximum: 3 } }, { required: ["a"] }), { ...STRING, maxLength: 3 }] },
    ["maximum", "maxLength"],
  ],
])("breaks each constraint of %j", (field, keywords) => {
  expect(violated(field).map(({ keyword }) => keyword)).toEqual(expect.arrayContaining(keywords));
});

test("sends nothing that a lenient server may take for valid", () => {
  const lenient = object(
    {
      count: INTEGER,
      on: { type: "boolean" },
      cleared: { type: ["string", "null"] },
      size: { ...INTEGER, default: 1 },
    },
    { required: ["cleared", "size"] },
  );
  const clauses = violated(lenient).map(({ clause }) => clause);
  expect(clauses.filter((clause) => /have the field|but is (?:null|"?\d+"?|true|false)$/.test(clause))).toEqual([]);
  expect(clauses.length).toBeGreaterThan(4);
});

test("a recursive shape has a finite sample", () => {
  const shape = shapeOf(object({ children: { type: "array", items: { $ref: "#" } } }, { required: ["children"] }));
  expect(shape.accepts(sampleObject(shape, { random: random(), isFull: true }))).toBe(true);
});

test("a value that fits no alternative is held to the one that its tag names", () => {
  const tagged = (kind, field) => object({ kind: { const: kind }, [field]: INTEGER }, { required: ["kind", field] });
  const shape = shapeOf({ anyOf: [tagged("a", "x"), tagged("b", "y")] });
  expect(misfitsOf(shape, { kind: "b", x: 1 })).toMatchObject([{ pointer: "/y", file: "/anyOf/1/properties/y" }]);
  expect(misfitsOf(shape, { kind: "c" })).toMatchObject([{ clause: expect.stringMatching(/^\/kind must be one of/) }]);
});
