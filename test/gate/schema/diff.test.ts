import { describe, expect, test } from "vitest";
import { diffShapes } from "../../../generator/gate/schema/diff.js";
import type { Finding } from "../../../generator/model/finding.js";
import { array, boolean, integer, object, PAIRS, ref, shape, string, tagged } from "./support.js";
import { manyProperties, referenceDag, stackedUnions, wideUnion } from "./workloads.js";

const diff = (before: unknown, after: unknown) => diffShapes(shape(before), shape(after));
const summary = (findings: Finding[]) => findings.map(({ rule, pointer }) => `${rule} ${pointer}`.trim()).sort();
const closed = { additionalProperties: false };
const requiring = (...required: string[]) => ({ required });

test.each(PAIRS)("$name breaks exactly if its values differ", (pair) => {
  expect(diff(pair.old, pair.new).some(({ level }) => level === "breaking")).toBe(pair.narrows || pair.widens);
});

describe("faults that users of other tools report", () => {
  test("a change inside a map", () => {
    const quotas = (burst: object) => object({ quotas: { additionalProperties: { properties: { burst } } } });
    expect(diff(quotas(integer), quotas(string))).toMatchObject([
      { rule: "field-retyped", pointer: "/quotas/*/burst", witness: { quotas: { a: { burst: 1 } } }, fails: "sender" },
    ]);
  });

  test("required in another allOf part", () => {
    const findings = diff(object({ tone: string }), object({ tone: string }, { allOf: [requiring("tone")] }));
    expect(findings.map(({ rule, witness }) => [rule, witness])).toEqual([["field-made-required", {}]]);
  });

  test("a union is not paired by position", () => {
    const [low, high] = [0, 100].map((minimum) => ({ ...integer, minimum, maximum: minimum + 9 }));
    const port = (...anyOf: unknown[]) => object({ port: { anyOf } });
    expect(diff(port(low, high), port(low))).toMatchObject([{ rule: "narrowed", witness: { port: 100 } }]);
    expect(diff(port(low, high), port(high, low))).toEqual([]);
  });

  test("recursion", () => {
    const folder = (label: object, self = "#") => object({ label, kids: array({ $ref: self }) });
    const files = { "folder.json": JSON.stringify(folder(string, "folder.json")) };
    expect(diff(folder(string), folder(string))).toEqual([]);
    expect(summary(diff(folder(string), folder(integer)))).toEqual(["field-retyped /label"]);
    expect(diffShapes(shape(folder(string)), shape(folder(string, "folder.json"), { files }))).toEqual([]);
  });

  test("two fields removed are two findings, each with a pointer to waive", () => {
    expect(summary(diff(object({ a: string, "load%,max/s": string }), object()))).toEqual([
      "field-removed /a",
      "field-removed /load%,max~1s",
    ]);
  });
});

/** Places for an object to sit: a name, the pointer to it, and the schema around it. */
const PLACES: [string, string, (inner: object) => object][] = [
  ["the root", "", (inner) => inner],
  ["a field", "/x", (x) => object({ x }, { ...requiring("x"), ...closed })],
  ["an array", "/*", (inner) => array(inner, { minItems: 1, uniqueItems: true })],
  ["a tuple", "/1", (inner) => ({ type: "array", prefixItems: [string, inner] })],
  ["contains", "/*", (contains) => ({ type: "array", contains })],
  ["a map", "/*", (inner) => ({ type: "object", additionalProperties: inner })],
  ["a key pattern", "/*", (inner) => ({ type: "object", patternProperties: { "^x-": inner }, ...closed })],
  ["unevaluated fields", "/*", (inner) => object({ id: string }, { unevaluatedProperties: inner })],
  ["allOf", "", (inner) => ({ allOf: [{ properties: { other: string } }, inner] })],
  ["a nullable", "", (inner) => ({ anyOf: [{ type: "null" }, inner] })],
  ["a tagged oneOf", "/x", (x) => ({ oneOf: [tagged("a", { x: object({ added: integer }) }), tagged("b", { x })] })],
  [
    "an overlapping oneOf",
    "/x",
    (x) => ({ oneOf: [object({ x }, requiring("x")), object({ y: string }, requiring("y"))] }),
  ],
  [
    "then",
    "/x",
    (x) =>
      object({ on: boolean, x: true }, { if: { properties: { on: { const: true } } }, then: { properties: { x } } }),
  ],
  ["a dependency", "/x", (x) => ({ type: "object", dependentSchemas: { on: { properties: { x } } } })],
];

const base = { keep: string, size: { ...integer, maximum: 9 } };
const added = { added: string };
const EDITS: [string, object, string[]][] = [
  ["nothing but words", object(base, { description: "Reworded." }), []],
  ["an optional field", object({ ...base, ...added }), ["optional-field-added /added"]],
  [
    "an optional field and a bound",
    object({ ...base, ...added, size: { ...integer, maximum: 5 } }),
    ["narrowed /size", "optional-field-added /added"],
  ],
  [
    "an optional field and a removal",
    object({ keep: string, ...added }),
    ["field-removed /size", "optional-field-added /added"],
  ],
  ["a rename", object({ kept: string, size: base.size }), ["field-renamed /keep"]],
  [
    "a required field and a retype",
    object({ ...base, keep: boolean, ...added }, requiring("added")),
    ["field-retyped /keep", "required-field-added /added"],
  ],
  ["a default", object({ ...base, keep: { ...string, default: "x" } }), ["default-changed /keep"]],
];

describe.each(EDITS)("%s", (_, edited, expected) => {
  const under = (pointer: string) => expected.map((entry) => entry.replace(" ", ` ${pointer}`));

  test.each(PLACES)("in %s, at any depth", (name, pointer, wrap) => {
    // With one overlapping oneOf inside another, any edit also changes which branches the outer one counts.
    const outers = PLACES.filter(([outerName]) => outerName !== name || name !== "an overlapping oneOf");
    for (const [outerName, outerPointer, outer] of outers) {
      const nest = (inner: object) => outer(object({ in: wrap(inner) }, requiring("in")));
      expect(summary(diff(nest(object(base)), nest(edited))), outerName).toEqual(under(`${outerPointer}/in${pointer}`));
    }
  });

  test("in a shared, recursive definition", () => {
    const tree = (node: object) => ({
      ...object({ second: array(ref("Node")), first: ref("Node") }),
      $defs: { Node: { allOf: [node, object({ kids: array(ref("Node")) })] } },
    });
    expect(summary(diff(tree(object(base)), tree(edited)))).toEqual(under("/first"));
  });

  test("while it is extracted into a definition", () => {
    expect(summary(diff(object({ x: object(base) }), { ...object({ x: ref("X") }), $defs: { X: edited } }))).toEqual(
      under("/x"),
    );
  });
});

const [disk, redis] = [tagged("disk", { path: string, ttl: integer }), tagged("redis", { url: string, ttl: integer })];
const hoisted = (ttl: object, more: object = {}) =>
  object({ ttl }, { oneOf: [tagged("redis", { url: string, ...more }), tagged("disk", { path: string })] });
const overlapping = (more: object) => ({
  oneOf: [object({ a: string, ...more }, requiring("a")), object({ b: string }, requiring("b"))],
});
const pointing = (name: string) => ({
  ...object({ a: ref(name), b: ref(name), c: ref("Millis"), d: ref("Text") }),
  $defs: { Millis: integer, Text: string },
});

test.each<[string, unknown, unknown, string[]]>([
  ["a field that takes anything is removed", object({ a: {} }), object(), ["field-removed /a"]],
  ["a field is removed from a closed object", object({ a: string }, closed), object({}, closed), ["field-removed /a"]],
  ["a required field is removed", object({ a: string }, requiring("a")), object(), ["field-removed /a"]],
  ["a field is forbidden", object({ a: string }), object({ a: false }), ["field-removed /a"]],
  [
    "a field is removed from a branch that another covers",
    { anyOf: [object({ a: string }), object()] },
    { anyOf: [object({ b: integer }), object()] },
    ["field-removed /a", "optional-field-added /b"],
  ],
  [
    "a required field is renamed in a closed object",
    object({ a: string }, { ...requiring("a"), ...closed }),
    object({ b: string }, { ...requiring("b"), ...closed }),
    ["field-renamed /a"],
  ],
  [
    "a required field joins a closed object",
    object({}, closed),
    object({ a: string }, { ...requiring("a"), ...closed }),
    ["required-field-added /a"],
  ],
  [
    "a field takes a name from a map",
    { additionalProperties: integer },
    { properties: { a: string }, additionalProperties: integer },
    ["field-added-to-closed-object /a"],
  ],
  [
    "a field takes a name from a pattern",
    { patternProperties: { "^a": string } },
    { properties: { a: { minLength: 1 } }, patternProperties: { "^a": string } },
    ["field-added-to-closed-object /a"],
  ],
  [
    "a field repeats what the map says",
    { additionalProperties: string },
    { properties: { a: string }, additionalProperties: string },
    [],
  ],
  [
    "a field joins an object closed by unevaluatedProperties",
    { allOf: [object()], unevaluatedProperties: false },
    { allOf: [object({ a: string })], unevaluatedProperties: false },
    ["field-added-to-closed-object /a"],
  ],
  [
    "a name that was only required gets a type",
    object({}, requiring("a")),
    object({ a: string }, requiring("a")),
    ["field-retyped /a"],
  ],
  [
    "a new field has dependencies of its own",
    object({ a: string }),
    object({ a: string, b: string }, { dependentRequired: { b: ["a"] } }),
    ["optional-field-added /b"],
  ],
  [
    "an old field comes to depend on a new one",
    object({ a: string }),
    object({ a: string, b: string }, { dependentRequired: { a: ["b"] } }),
    ["narrowed", "optional-field-added /b"],
  ],
  [
    "an object is closed as it gains a field",
    object(),
    object({ a: string }, closed),
    ["narrowed /*", "optional-field-added /a"],
  ],
  [
    "a retyped required field hides no other break",
    object({ a: string }, requiring("a")),
    object({ a: integer }, { ...requiring("a"), maxProperties: 1 }),
    ["field-retyped /a", "narrowed"],
  ],
  [
    "a retype takes its default and format along",
    object({ a: { ...string, default: "1s", format: "duration" } }),
    object({ a: { ...integer, default: 1 } }),
    ["field-retyped /a"],
  ],
  [
    "a list gains and loses",
    { enum: ["a", "b"] },
    { oneOf: [{ const: "b" }, { const: "c" }, { const: null }] },
    ["enum-value-added", "enum-value-removed"],
  ],
  [
    "a default beside a reference",
    { ...object({ a: { ...ref("N"), default: 1 } }), $defs: { N: { ...integer, default: 2 } } },
    object({ a: { ...integer, default: 1 } }),
    [],
  ],
  ["a default with its keys reordered", { default: { a: 1, b: 2 } }, { default: { b: 2, a: 1 } }, []],
  ["a title is only a title", object({ a: { title: "One" } }), object({ a: { title: "Two" } }), []],
  ["a common field is hoisted", { oneOf: [disk, redis] }, hoisted(integer), []],
  [
    "a common field is hoisted as a branch grows",
    { oneOf: [disk, redis] },
    hoisted(integer, { tls: boolean }),
    ["optional-field-added /tls"],
  ],
  ["a common field is hoisted and retyped", { oneOf: [disk, redis] }, hoisted(string), ["field-retyped /ttl"]],
  [
    "a field moves to another branch",
    { oneOf: [tagged("a", { x: string }), tagged("b")] },
    { oneOf: [tagged("a"), tagged("b", { x: string })] },
    ["field-removed /x", "optional-field-added /x"],
  ],
  [
    "a name is new in one branch and narrowed in another",
    { oneOf: [tagged("a", { x: string }), tagged("b")] },
    { oneOf: [tagged("a", { x: { ...string, minLength: 2 } }), tagged("b", { x: integer })] },
    ["narrowed /x", "optional-field-added /x"],
  ],
  ["a branch of an overlapping oneOf grows", overlapping({}), overlapping({ c: string }), ["optional-field-added /c"]],
  [
    "an object is split by its tag, and one piece changes",
    object({ kind: { enum: ["a", "b"] }, x: string }, requiring("kind")),
    { oneOf: [tagged("a", { x: string }), tagged("b", { x: integer })] },
    ["field-retyped /x"],
  ],
  [
    "a new alternative is told apart by a new field",
    object({ q: string }, requiring("q")),
    {
      anyOf: [
        object({ q: string, mode: { const: "form" } }, requiring("q")),
        object({ mode: { const: "url" } }, requiring("mode")),
      ],
    },
    ["optional-field-added /mode", "variant-added"],
  ],
  [
    "one of two fields is now needed",
    object({ a: string, b: string }),
    object({ a: string, b: string }, { anyOf: [requiring("a"), requiring("b")] }),
    ["narrowed"],
  ],
  [
    "two unions turn exclusive beside a removal",
    object({ a: string, x: { anyOf: overlapping({}).oneOf }, y: { anyOf: overlapping({}).oneOf } }),
    object({ x: overlapping({}), y: overlapping({}) }),
    ["field-removed /a", "narrowed /x", "narrowed /y"],
  ],
  [
    "two references are pointed elsewhere",
    pointing("Millis"),
    pointing("Text"),
    ["field-retyped /a", "field-retyped /b"],
  ],
  [
    "a constraint moves up a level",
    object({ a: { ...integer, minimum: 1 } }),
    object({ a: integer }, { not: { ...requiring("a"), properties: { a: { maximum: 0 } } } }),
    [],
  ],
  ["3,000 properties", manyProperties(3000, 50), manyProperties(3000, 40), ["narrowed /field2999"]],
  ["a oneOf of 200", wideUnion(200, 50, "oneOf"), wideUnion(200, 40, "oneOf"), ["narrowed /size"]],
  ["an allOf of 12 anyOfs", stackedUnions(12, 50), stackedUnions(12, 40), ["narrowed /id11"]],
  ["a $ref DAG of depth 40", referenceDag(40, 50), referenceDag(40, 40), [`narrowed ${"/left".repeat(40)}`]],
])("%s", (_, before, after, expected) => {
  expect(summary(diff(before, after))).toEqual(expected);
});

test("each of many breaks is reported", () => {
  const before = manyProperties(2000, 50);
  const findings = diff(before, JSON.stringify(before).replaceAll("maximum", "exclusiveMaximum"));
  expect(findings.filter(({ rule }) => rule === "narrowed")).toHaveLength(2000);
});

test("a finding in a referenced file is placed there", () => {
  const version = (type: string) =>
    shape(object({ a: { $ref: "part.json" } }), { files: { "part.json": `{\n\n"type": "${type}"\n}` } });
  expect(diffShapes(version("string"), version("integer"))).toMatchObject([{ file: "part.json", line: 3 }]);
});

test("a schema with more breaks than anyone reads is cut short, and still fails", () => {
  const all = (type) => ({
    properties: Object.fromEntries(Array.from({ length: 10_050 }, (_, n) => [`f${n}`, { type }])),
  });
  const rules = diff(all("string"), all("number")).map(({ rule }) => rule);
  expect([rules.length, rules.at(-1)]).toEqual([10_001, "undecided"]);
});
