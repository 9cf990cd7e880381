import { describe, expect, test } from "vitest";
import { accepts } from "../../../generator/schema/evaluate.js";
import { compareSchemas } from "../../../generator/solver/compare.js";
import { HARD_PAIRS } from "./hard-pairs.js";
import { array, hasCorpus, integer, normalForm, object, oracle, PAIRS, ref, string, testSuite } from "./support.js";
import { manyProperties, referenceDag, stackedUnions, wideUnion } from "./workloads.js";

function expectVerdicts(before: unknown, after: unknown, narrows: boolean, widens: boolean, validator = oracle) {
  const expected = [narrows, widens].map((differs) =>
    differs ? { result: "yes", witness: expect.toBeOneOf([expect.anything(), null]) } : { result: "no" },
  );
  const [forward, backward] = [compareSchemas(before, after), compareSchemas(after, before)];
  expect([forward.narrows, forward.widens]).toEqual(expected);
  expect([backward.widens, backward.narrows]).toEqual(expected);
  const [inOld, inNew] = [validator(before), validator(after)];
  for (const [index, verdict] of [forward.narrows, forward.widens, backward.widens, backward.narrows].entries()) {
    if (verdict.result === "yes")
      expect([inOld(verdict.witness), inNew(verdict.witness)]).toEqual([index % 2 === 0, index % 2 === 1]);
  }
}

const interpreter = (schema: unknown) => (value: unknown) => accepts(normalForm(schema), value);
const range = (count: number) => Array.from({ length: count }, (_, index) => index);

test.each(PAIRS)("$name", (pair) => expectVerdicts(pair.old, pair.new, pair.narrows, pair.widens));

test.each(HARD_PAIRS)("%s: %s", (_, relation, before, after) => {
  expectVerdicts(
    before,
    after,
    relation === "narrows" || relation === "both",
    relation === "widens" || relation === "both",
  );
});

test.skipIf(!hasCorpus)("contradicts no example of the JSON Schema Test Suite", () => {
  for (const { title, schema, tests } of testSuite()) {
    const verdicts = [
      { verdict: compareSchemas(schema, false).narrows, valid: true },
      { verdict: compareSchemas(schema, true).widens, valid: false },
    ];
    for (const { verdict, valid } of verdicts) {
      const allowed = tests.some((example) => example.valid === valid) ? ["yes"] : ["yes", "no"];
      expect(allowed, title).toContain(verdict.result);
    }
    // The solver must also place each example itself, as the one value of a schema.
    for (const { description, data, valid } of tests) {
      expect(compareSchemas({ const: data }, schema).narrows.result, `${title}: ${description}`).toBe(
        valid ? "no" : "yes",
      );
    }
  }
});

describe("large input", () => {
  const respelled = (schema: unknown) =>
    JSON.parse(JSON.stringify(schema).replace(/"maximum":(\d+)/g, '"exclusiveMaximum":$1.5'));
  const chain = (length: number, last: object, link: (next: object) => object) => ({
    ...ref("D0"),
    $defs: {
      ...Object.fromEntries(range(length).map((index) => [`D${index}`, link(ref(`D${index + 1}`))])),
      [`D${length}`]: last,
    },
  });

  describe.each([
    ["3,000 properties", (maximum: number) => manyProperties(3000, maximum)],
    [
      "3,000 required properties",
      (maximum: number) => ({
        ...manyProperties(3000, maximum),
        required: range(3000).map((index) => `field${index}`),
      }),
    ],
    ["an anyOf of 200", (maximum: number) => wideUnion(200, maximum)],
    ["a oneOf of 200", (maximum: number) => wideUnion(200, maximum, "oneOf")],
    ["an allOf of 30 anyOfs", (maximum: number) => stackedUnions(30, maximum)],
    [
      "40 unions whose branches share a base",
      (maximum: number) =>
        chain(40, object({ size: { ...integer, maximum } }), (next) => ({
          anyOf: ["a", "b"].map((name) => ({ ...next, required: [name + JSON.stringify(next)] })),
        })),
    ],
    ["a $ref DAG of depth 100", (maximum: number) => referenceDag(100, maximum)],
  ])("%s", (_, make) => {
    test("with one change", () => expectVerdicts(make(50), make(40), true, false, interpreter));
    test("with every bound respelled", () => expectVerdicts(make(50), respelled(make(50)), false, false, interpreter));
  });

  test("a long chain or ring of references equals itself", () => {
    for (const last of [string, ref("D0")]) {
      const schema = chain(5000, last, (next) => object({ next }));
      expect(compareSchemas(schema, structuredClone(schema))).toEqual({
        narrows: { result: "no" },
        widens: { result: "no" },
      });
    }
  });

  test("definitions that all refer to one another", () => {
    const web = (maximum: number) => {
      const links = Object.fromEntries(range(30).map((index) => [`to${index}`, ref(`D${index}`)]));
      const $defs = Object.fromEntries(
        range(30).map((index) => [
          `D${index}`,
          object({ ...links, size: { ...integer, maximum: index === 29 ? maximum : index } }),
        ]),
      );
      return { ...ref("D0"), $defs };
    };
    expectVerdicts(web(50), web(40), true, false, interpreter);
  });

  const nested = (depth: number, leaf: object) => range(depth).reduce<object>((inner) => array(inner), leaf);
  const pigeons = (holes: number) => ({
    type: "object",
    required: range(holes + 1).map((pigeon) => `p${pigeon}`),
    additionalProperties: { enum: range(holes) },
    allOf: range(holes).flatMap((hole) =>
      range(holes + 1).flatMap((a) =>
        range(a).map((b) => ({ not: { properties: { [`p${a}`]: { const: hole }, [`p${b}`]: { const: hole } } } })),
      ),
    ),
  });

  test.each([
    ["a change at the end of a long chain", chain(5000, string, array), chain(5000, integer, array), /nest too deeply/],
    ["deep nesting", nested(20_000, string), nested(20_000, integer), /nest/],
    [
      "a witness with 2^40 leaves",
      referenceDag(40, 50, ["left", "right"]),
      referenceDag(40, 40, ["left", "right"]),
      /too large/,
    ],
    ["a huge array", array(true, { minItems: 1e9 }), false, /1000000000 items/],
    ["a huge string", { ...string, minLength: 1e9 }, false, /1000000000 characters/],
    ["a hard puzzle", pigeons(12), false, /budget/],
  ])("%s is unknown", (_, before, after, reason) => {
    expect(compareSchemas(before, after).narrows).toEqual({ result: "unknown", reason: expect.stringMatching(reason) });
  });
});

test.each([
  ["a reference to nothing", { $ref: "#/$defs/Missing" }, /Missing/],
  ["a remote reference", { $ref: "https://example.com/schema.json" }, /example\.com/],
  ["an endless reference", { allOf: [{ $ref: "#" }] }, /itself/],
  ["an invalid pattern", { pattern: "(" }, /regular expression/],
  ["a malformed keyword", { minimum: "3" }, /"3" where a finite number belongs/],
  ["an unknown type", { type: "text" }, /"text" where a type belongs/],
  ["no schema", 5, /must be an object/],
  ["a backreference", { ...string, pattern: "^(a+)\\1$" }, /backreference/],
  [
    "numbers between two doubles",
    { type: "number", exclusiveMinimum: 1, exclusiveMaximum: 1 + Number.EPSILON },
    /digits/,
  ],
])("%s is unknown, with the reason", (_, schema, reason) => {
  const { narrows } = compareSchemas(schema, { ...string, pattern: "^(aa)+$" });
  expect(narrows).toEqual({ result: "unknown", reason: expect.stringMatching(reason) });
});

test("a witness has only what it needs", () => {
  const settings = (maximum: number) =>
    object({ name: string, note: string, retry: object({ limit: { ...integer, maximum } }) }, { required: ["name"] });
  expect(JSON.stringify(compareSchemas(settings(10), settings(5)).narrows)).toBe(
    '{"result":"yes","witness":{"name":"a","retry":{"limit":6}}}',
  );
});

test("a bound of some megabytes has a witness", () => {
  const { widens } = compareSchemas({ ...string, maxLength: 2 ** 24 }, { ...string, maxLength: 2 ** 25 });
  expect(widens.witness.length).toBe(2 ** 24 + 1);
});
