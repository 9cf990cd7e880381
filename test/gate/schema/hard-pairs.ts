import { array, boolean, integer, number, object, ref, string, tagged } from "./support.js";

type Relation = "same" | "narrows" | "widens" | "both";

const text = (pattern: string, more: object = {}) => ({ ...string, pattern, ...more });
const between = (minimum: number, maximum: number, base: object = integer) => ({ ...base, minimum, maximum });
const tuple = (prefixItems: unknown[], more: object = {}) => ({ type: "array", prefixItems, ...more });
const map = (additionalProperties: unknown, more: object = {}) => ({ type: "object", additionalProperties, ...more });
const closed = { additionalProperties: false };
const unique = { uniqueItems: true };
const DRAFT_07 = { $schema: "http://json-schema.org/draft-07/schema#" };
const JSON_VALUE = {
  anyOf: [{ type: ["null", "boolean", "number", "string"] }, array({ $ref: "#" }), map({ $ref: "#" })],
};

/** Model-labelled pairs whose answer takes reasoning across keywords. */
export const HARD_PAIRS: [name: string, relation: Relation, before: unknown, after: unknown][] = [
  ["multiples combine", "same", { allOf: [{ multipleOf: 4 }, { multipleOf: 6 }] }, { multipleOf: 12 }],
  ["decimal multiples", "widens", { ...number, multipleOf: 0.1 }, { ...number, multipleOf: 0.01 }],
  ["decimal multiples that cross", "both", { multipleOf: 0.3 }, { multipleOf: 0.2 }],
  ["an integer multiple of a fraction", "same", { ...integer, multipleOf: 1.5 }, { ...number, multipleOf: 3 }],
  ["a range with one multiple", "same", { ...between(11, 19), multipleOf: 5 }, { const: 15 }],
  ["a range with no multiple", "same", { ...between(0.11, 0.19, number), multipleOf: 0.1 }, false],
  ["odd numbers", "same", { ...between(0, 6), not: { multipleOf: 2 } }, { enum: [1, 3, 5] }],
  ["touching ranges", "same", { anyOf: [between(0, 4), between(5, 9)] }, between(0, 9)],
  [
    "a gap between real ranges",
    "widens",
    { anyOf: [between(0, 4, number), between(5, 9, number)] },
    between(0, 9, number),
  ],
  ["a narrow real range", "narrows", { ...number, exclusiveMinimum: 1e-9, exclusiveMaximum: 2e-9 }, false],
  ["a huge bound", "narrows", integer, { ...integer, maximum: 1e308 }],
  ["a bound past the safe integers", "narrows", { ...integer, minimum: 0 }, between(0, 2 ** 63)],
  ["a point", "same", between(2.5, 2.5, number), { const: 2.5 }],
  [
    "either multiple but not both",
    "same",
    { ...integer, oneOf: [{ multipleOf: 2 }, { multipleOf: 3 }] },
    { ...integer, anyOf: [{ multipleOf: 2 }, { multipleOf: 3 }], not: { multipleOf: 6 } },
  ],

  ["a length in the pattern", "same", text("^[a-z]{2,8}$"), text("^[a-z]*$", { minLength: 2, maxLength: 8 })],
  ["a dot is not a newline", "widens", text("^.{0,3}$"), { ...string, maxLength: 3 }],
  ["code points", "same", text("^[^]$"), { ...string, minLength: 1, maxLength: 1 }],
  ["an astral range", "narrows", text("^[😀-😎]$"), text("^[😀-😍]$")],
  ["an anchor in one alternative", "narrows", text("^a|b$"), text("^(a|b)$")],
  ["unanchored padding", "same", text("a+b*"), text(".*a")],
  ["even lengths", "same", text("^(ab)*$", { minLength: 3, maxLength: 5 }), { const: "abab" }],
  ["a negative lookahead", "same", text("^(?!x-)"), { ...string, not: { pattern: "^x-" } }],
  [
    "lookaheads as a conjunction",
    "same",
    text("^(?=[^]*\\d)(?=[^]*[a-z])"),
    { ...string, allOf: [{ pattern: "\\d" }, { pattern: "[a-z]" }] },
  ],
  ["a lookahead in a loop", "same", text("^((?!ab)[^])*$"), { ...string, not: { pattern: "ab" } }],
  ["a word boundary", "same", text("\\bid\\b"), text("(^|\\W)id($|\\W)")],
  ["a loop that may read nothing", "same", text("^(a*|b?)*$"), text("^[ab]*$")],
  ["letters beyond ASCII", "narrows", text("^\\p{L}+$"), text("^[A-Za-z]+$")],
  [
    "a script among the letters",
    "widens",
    text("^\\p{Script=Hiragana}$"),
    text("^[\\p{Script=Hiragana}\\p{Script=Thai}]$"),
  ],
  ["wide spaces", "narrows", text("^\\s$"), text("^[\\t-\\r \\u00a0]$")],
  ["leading zeros in a version", "narrows", text("^\\d+\\.\\d+\\.\\d+$"), text("^(0|[1-9]\\d*)(\\.(0|[1-9]\\d*)){2}$")],
  [
    "a UUID version",
    "narrows",
    text("^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$"),
    text("^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[0-9a-f]{4}-[0-9a-f]{12}$"),
  ],
  ["a long repeat", "narrows", text("^\\w{1,255}$"), text("^\\w{1,254}$")],
  ["a long maximum", "narrows", text("^[a-z]+$", { maxLength: 4096 }), text("^[a-z]+$", { maxLength: 2048 })],
  ["a finite language", "same", text("^[ab][01]?$"), { enum: ["a", "b", "a0", "a1", "b0", "b1"] }],
  ["a finite language less one", "narrows", text("^[ab][01]?$"), { enum: ["a", "b", "a0", "a1", "b0"] }],
  ["a backreference beside a change", "narrows", text("^(['\"]).*\\1$"), text("^(['\"]).*\\1$", { maxLength: 5 })],
  ["a lookbehind", "widens", text("(?<=a)b"), text("")],
  ["a pattern that backtracks badly", "widens", text("^(a+)+$", { minLength: 64 }), { ...string, minLength: 64 }],

  ["unique booleans", "same", array(boolean, unique), array(boolean, { ...unique, maxItems: 2 })],
  ["too few values to be unique", "same", array({ enum: [1, 2, 3] }, { ...unique, minItems: 4 }), false],
  [
    "a full set contains each value",
    "same",
    array(between(1, 3), { ...unique, minItems: 3 }),
    array(between(1, 3), { ...unique, minItems: 3, contains: { const: 2 } }),
  ],
  [
    "unique positions need a matching",
    "same",
    tuple([{ enum: [1, 2] }, { const: 1 }], { ...unique, minItems: 2, items: false }),
    { const: [2, 1] },
  ],
  [
    "different types are unique",
    "same",
    tuple([string, integer], { items: false }),
    tuple([string, integer], { items: false, ...unique }),
  ],
  ["one item is unique", "same", array(true, { maxItems: 1 }), array(true, { maxItems: 1, ...unique })],
  [
    "twins in a tuple",
    "narrows",
    tuple([between(1, 5), string, between(5, 9)], { items: false }),
    tuple([between(1, 5), string, between(5, 9)], { items: false, ...unique }),
  ],
  [
    "many unique objects",
    "narrows",
    array(object({ id: integer }, { required: ["id"], ...closed }), { ...unique, maxItems: 20 }),
    array(object({ id: integer }, { required: ["id"], ...closed }), { ...unique, maxItems: 10 }),
  ],
  [
    "many unique strings",
    "narrows",
    array(text("^[a-z]+$"), unique),
    array(text("^[a-z]+$"), { ...unique, maxItems: 100 }),
  ],
  ["a large item limit", "widens", array(string, { maxItems: 1000 }), array(string, { maxItems: 5000 })],
  ["items as a denied contains", "same", array(string), { type: "array", not: { contains: { not: string } } }],
  ["minContains 0", "same", array(true, { contains: string, minContains: 0 }), array()],
  [
    "maxContains raised",
    "widens",
    array(true, { contains: string, maxContains: 2 }),
    array(true, { contains: string, maxContains: 3 }),
  ],
  [
    "counts add up",
    "same",
    {
      type: "array",
      allOf: [
        { contains: string, minContains: 2 },
        { contains: integer, minContains: 2 },
      ],
      maxItems: 3,
    },
    false,
  ],
  [
    "one item meets two needs",
    "narrows",
    { type: "array", allOf: [{ contains: between(0, 5) }, { contains: between(5, 9) }], maxItems: 1 },
    false,
  ],
  ["a tuple of one type", "same", tuple([string, string], { items: string }), array(string)],
  [
    "unevaluated after contains",
    "same",
    { type: "array", contains: string, unevaluatedItems: integer },
    array({ type: ["string", "integer"] }, { contains: string }),
  ],
  [
    "unevaluated after a union of tuples",
    "same",
    { type: "array", anyOf: [{ prefixItems: [string] }, { prefixItems: [string, integer] }], unevaluatedItems: false },
    tuple([string, integer], { items: false }),
  ],

  [
    "an object constant",
    "same",
    { const: { a: [1], b: null } },
    object(
      { a: array({ const: 1 }, { minItems: 1, maxItems: 1 }), b: { type: "null" } },
      { minProperties: 2, ...closed },
    ),
  ],
  [
    "few possible names",
    "same",
    map(true, { propertyNames: { pattern: "^[ab]$" } }),
    map(true, { propertyNames: { enum: ["a", "b"] }, maxProperties: 2 }),
  ],
  [
    "all possible names",
    "same",
    map(true, { propertyNames: { enum: ["a", "b"] }, minProperties: 2 }),
    object({ a: true, b: true }, { required: ["a", "b"], ...closed }),
  ],
  [
    "a large field limit",
    "narrows",
    map(string, { propertyNames: { pattern: "^[a-z]+$" } }),
    map(string, { propertyNames: { pattern: "^[a-z]+$" }, maxProperties: 128 }),
  ],
  [
    "overlapping key patterns",
    "same",
    { type: "object", patternProperties: { "^a": string, b$: integer } },
    {
      type: "object",
      patternProperties: { "^a": string, b$: integer },
      propertyNames: { not: { pattern: "^a[^]*b$" } },
    },
  ],
  [
    "a pattern covers a declared name",
    "narrows",
    object({ "x-id": true }),
    object({ "x-id": true }, { patternProperties: { "^x-": string } }),
  ],
  ["a map of unions", "narrows", map({ type: ["string", "integer"] }), { anyOf: [map(string), map(integer)] }],
  [
    "a map of unions with one entry",
    "same",
    map({ type: ["string", "integer"] }, { maxProperties: 1 }),
    { anyOf: [map(string), map(integer)], maxProperties: 1 },
  ],
  [
    "additionalProperties doesn't see allOf",
    "narrows",
    object({ a: string }, closed),
    { type: "object", allOf: [{ properties: { a: string } }], ...closed },
  ],
  ["a forbidden field", "same", object({ a: false }), { type: "object", not: { required: ["a"] } }],
  ["inherited names", "narrows", object(), object({}, { required: ["constructor", "toString"] })],
  ["__proto__", "narrows", object(), JSON.parse('{"type":"object","properties":{"__proto__":{"type":"string"}}}')],
  [
    "dependencies are transitive",
    "same",
    { dependentRequired: { a: ["b"], b: ["c"] } },
    { dependentRequired: { a: ["b", "c"], b: ["c"] } },
  ],
  [
    "exactly one of two fields",
    "same",
    { type: "object", oneOf: [{ required: ["a"] }, { required: ["b"] }] },
    { type: "object", if: { required: ["a"] }, then: { properties: { b: false } }, else: { required: ["b"] } },
  ],
  [
    "a product of unions",
    "same",
    object({ a: boolean, b: boolean }, { required: ["a", "b"], ...closed }),
    { enum: [true, false].flatMap((a) => [true, false].map((b) => ({ a, b }))) },
  ],
  [
    "a union as conditions",
    "same",
    { oneOf: [tagged("a", { x: string }), tagged("b", { x: integer })] },
    object(
      { kind: { enum: ["a", "b"] } },
      {
        required: ["kind"],
        if: { properties: { kind: { const: "a" } } },
        then: { properties: { x: string } },
        else: { properties: { x: integer } },
      },
    ),
  ],
  [
    "an optional tag overlaps",
    "narrows",
    { anyOf: [object({ k: { const: 1 } }), object({ k: { const: 2 } })] },
    { oneOf: [object({ k: { const: 1 } }), object({ k: { const: 2 } })] },
  ],
  ["a repeated branch of oneOf", "same", { oneOf: [string, string, integer] }, integer],
  [
    "unevaluated after a union",
    "same",
    { oneOf: [tagged("a", { x: string }), tagged("b", { y: string })], unevaluatedProperties: false },
    {
      anyOf: [
        { ...tagged("a", { x: string }), ...closed },
        { ...tagged("b", { y: string }), ...closed },
      ],
    },
  ],
  [
    "unevaluated after branches that both hold",
    "narrows",
    { anyOf: [object({ a: true }), object({ b: true })], unevaluatedProperties: false },
    { anyOf: [object({ a: true }, closed), object({ b: true }, closed)] },
  ],
  [
    "unevaluated after a failed if",
    "same",
    { type: "object", if: { properties: { a: string } }, unevaluatedProperties: false },
    object({ a: string }, closed),
  ],

  ["any JSON, recursively", "same", JSON_VALUE, true],
  ["recursion with no end", "same", object({ next: { $ref: "#" } }, { required: ["next"] }), false],
  [
    "recursion unrolled once",
    "same",
    object({ n: integer, next: { $ref: "#" } }),
    object({ n: integer, next: object({ n: integer, next: { $ref: "#" } }) }),
  ],
  [
    "every second level",
    "narrows",
    object({ n: number, next: { $ref: "#" } }),
    object({ n: number, next: object({ n: integer, next: { $ref: "#" } }) }),
  ],
  [
    "mutual recursion, renamed",
    "same",
    { ...ref("A"), $defs: { A: array(ref("B")), B: map(ref("A")) } },
    { ...ref("B"), $defs: { B: array(ref("A")), A: map(ref("B")) } },
  ],
  [
    "recursion through not",
    "same",
    { type: "array", items: { not: { $ref: "#" } } },
    { type: "array", not: { contains: { $ref: "#" } } },
  ],
  ["a dynamic reference", "same", { $dynamicAnchor: "node", ...array({ $dynamicRef: "#node" }) }, array({ $ref: "#" })],
  [
    "draft-07 ignores what is beside $ref",
    "narrows",
    { ...DRAFT_07, properties: { a: { $ref: "#/definitions/N", minimum: 1 } }, definitions: { N: integer } },
    { properties: { a: { ...ref("N"), minimum: 1 } }, $defs: { N: integer } },
  ],
  [
    "draft-07 ignores additionalItems after one schema",
    "same",
    { ...DRAFT_07, ...array(string), additionalItems: false },
    array(string),
  ],
];
