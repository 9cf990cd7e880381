import fc from "fast-check";
import type { Json, JsonObject, Schema } from "../../../generator/model/json.js";
import { mapSubschemas, rewriteSchema, walkSchema } from "../../../generator/schema/walk.js";

// Schemas and values draw on one small vocabulary, so that a search through values has a fair chance to refute a proof.

const NAMES = ["a", "b", "c", "ab"];
const SCALARS = [null, true, false, -1, 0, 1, 2, 3, 4, 6, 0.5, 1.5, 2.25, "", "a", "b", "ab", "ba", "abc", "1", "aaaa"];
const PATTERNS = ["^a", "b$", "^[ab]+$", "^.$", "a|c", "^(ab)*$", "\\d", "^(?!a)", "^a?b?$"];
const TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"];

const name = fc.constantFrom(...NAMES);
const names = fc.uniqueArray(name, { minLength: 1, maxLength: 2 });
const count = fc.nat(3);
const bound = fc.constantFrom(-1, 0, 0.5, 1, 2, 3);
const plain = { noNullPrototype: true };

function valueOfDepth(depth: number): fc.Arbitrary<Json> {
  const scalar = fc.constantFrom<Json[]>(...SCALARS);
  if (depth === 0) return scalar;
  const member = fc.oneof(scalar, scalar, valueOfDepth(depth - 1));
  const key = fc.constantFrom(...NAMES, "z", "1");
  return fc.oneof(fc.array(member, { maxLength: 4 }), fc.dictionary(key, member, { maxKeys: 4, ...plain }));
}

/** The values that a brute-force search tries. */
export const VALUES: Json[] = [...SCALARS, ...fc.sample(valueOfDepth(3), { seed: 1, numRuns: 700 })];

function keyword(key: string, value: fc.Arbitrary<unknown>): fc.Arbitrary<JsonObject> {
  return value.map((member) => ({ [key]: member as Json }));
}

const constant = fc.oneof({ weight: 6, arbitrary: valueOfDepth(0) }, { weight: 1, arbitrary: valueOfDepth(1) });
const assertion = fc.oneof(
  { weight: 5, arbitrary: keyword("type", fc.constantFrom(...TYPES)) },
  keyword("type", fc.uniqueArray(fc.constantFrom(...TYPES), { minLength: 2, maxLength: 3 })),
  keyword("const", constant),
  keyword("enum", fc.uniqueArray(valueOfDepth(0), { minLength: 1, maxLength: 4 })),
  ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"].map((key) => keyword(key, bound)),
  ...["Length", "Items", "Properties"].flatMap((what) => [keyword(`min${what}`, count), keyword(`max${what}`, count)]),
  keyword("multipleOf", fc.constantFrom(0.25, 0.5, 1, 1.5, 2, 3)),
  keyword("pattern", fc.constantFrom(...PATTERNS)),
  keyword("uniqueItems", fc.constant(true)),
  { weight: 3, arbitrary: keyword("required", names) },
  keyword("dependentRequired", fc.dictionary(name, names, { minKeys: 1, maxKeys: 2, ...plain })),
);

function schemaOfDepth(depth: number): fc.Arbitrary<Schema> {
  const keywords = depth === 0 ? assertion : fc.oneof(assertion, applicator(schemaOfDepth(depth - 1)));
  const object = fc.array(keywords, { minLength: 1, maxLength: 3 }).map((parts) => Object.assign({}, ...parts));
  return fc.oneof({ weight: 12, arbitrary: object }, { weight: 1, arbitrary: fc.boolean() });
}

function applicator(schema: fc.Arbitrary<Schema>): fc.Arbitrary<JsonObject> {
  // Only a member may refer to the root: in place, the reference would never end.
  const member = fc.oneof({ weight: 8, arbitrary: schema }, fc.constant({ $ref: "#" }), fc.constant(false));
  const map = (key: fc.Arbitrary<string>, of: fc.Arbitrary<unknown>) =>
    fc.dictionary(key, of, { minKeys: 1, maxKeys: 2, ...plain });
  const list = (of: fc.Arbitrary<unknown>) => fc.array(of, { minLength: 1, maxLength: 3 });
  return fc.oneof(
    { weight: 5, arbitrary: keyword("properties", map(name, member)) },
    keyword("patternProperties", map(fc.constantFrom(...PATTERNS), member)),
    ...["additionalProperties", "items", "unevaluatedProperties", "unevaluatedItems"].map((key) =>
      keyword(key, member),
    ),
    ...["propertyNames", "not"].map((key) => keyword(key, schema)),
    ...["allOf", "anyOf", "oneOf"].map((key) => keyword(key, list(schema))),
    keyword("prefixItems", list(member)),
    keyword("dependentSchemas", map(name, schema)),
    fc.record({ contains: member, minContains: count, maxContains: count }, { requiredKeys: ["contains"], ...plain }),
    fc.record({ if: schema, then: schema, else: schema }, { requiredKeys: ["if"], ...plain }),
  ) as fc.Arbitrary<JsonObject>;
}

export const anySchema: fc.Arbitrary<Schema> = fc.oneof(schemaOfDepth(2), schemaOfDepth(3));

/** `schema` with one of its subschemas changed. */
function editAt(schema: Schema, place: number, edit: (subschema: Schema) => Schema): Schema {
  let size = 0;
  walkSchema(schema, () => size++);
  let index = 0;
  const visit = (node: Schema): Schema => {
    if (index++ === place % size) return edit(node);
    return typeof node === "boolean" ? node : mapSubschemas(node, visit);
  };
  return visit(schema);
}

const edited = fc.tuple(anySchema, fc.nat(), schemaOfDepth(1), fc.nat(2)).map(([schema, place, other, how]) => {
  const edit = (node: Schema): Schema => {
    if (how === 0 || typeof node === "boolean") return other;
    return how === 1 ? { ...node, ...Object(other) } : Object.fromEntries(Object.entries(node).slice(1));
  };
  return [schema, editAt(schema, place, edit)] as [Schema, Schema];
});

/** Each gives a schema that accepts the same values and evaluates the same members. */
const REWRITES: ((node: JsonObject) => Schema)[] = [
  (node) => ({ allOf: [node, true] }),
  (node) => ({ anyOf: [false, node] }),
  (node) => ({ oneOf: [node, false] }),
  (node) => ({ if: true, then: node }),
  (node) => ({
    anyOf: ["object", "array"]
      .map((type) => ({ allOf: [node], type }))
      .concat({ allOf: [node], type: ["null", "boolean", "number", "string"] as never }),
  }),
  (node) => ({ if: { required: ["a"] }, then: node, else: node }),
  (node) => ({ ...Object.fromEntries(Object.entries(node).reverse()), description: "Reworded." }),
  ({ required, ...node }) =>
    required ? also(node, ...(required as string[]).map((one) => ({ required: [one] }))) : node,
  ({ enum: values, ...node }) =>
    values ? also(node, { oneOf: (values as Json[]).map((one) => ({ const: one })) }) : node,
  ({ type, ...node }) => (type ? also(node, { anyOf: [type].flat().map((one) => ({ type: one })) }) : node),
  ({ minimum, ...node }) =>
    minimum === undefined ? node : also(node, { not: { type: "number", exclusiveMaximum: minimum } }),
  ({ maxLength, ...node }) => (maxLength === undefined ? node : also(node, { pattern: `^[^]{0,${maxLength}}$` })),
  ({ minItems, ...node }) => (minItems ? also(node, { not: { type: "array", maxItems: Number(minItems) - 1 } }) : node),
  ({ dependentRequired, ...node }) =>
    also(
      node,
      ...Object.entries(dependentRequired ?? {}).map(([key, required]) => ({
        if: { required: [key] },
        then: { required },
      })),
    ),
  (node) => (Array.isArray(node.anyOf) ? { ...node, anyOf: node.anyOf.toReversed() } : node),
  (node) => (Array.isArray(node.oneOf) ? { ...node, oneOf: node.oneOf.toReversed() } : node),
];

function also(node: JsonObject, ...parts: JsonObject[]): JsonObject {
  return parts.length === 0 ? node : { ...node, allOf: [...((node.allOf as Json[]) ?? []), ...parts] };
}

/** A schema and a refactoring of it, which may move subschemas into `$defs`. */
export const equivalentPair: fc.Arbitrary<[Schema, Schema]> = fc
  .tuple(anySchema, fc.array(fc.nat(REWRITES.length + 3), { minLength: 5, maxLength: 20 }))
  .map(([schema, choices]) => {
    const $defs: JsonObject = {};
    let turn = 0;
    const rewritten = rewriteSchema(schema, (node) => {
      const choice = choices[turn++ % choices.length] ?? 0;
      if (choice !== REWRITES.length) return REWRITES[choice]?.(node) ?? node;
      $defs[`Part${turn}`] = node;
      return { $ref: `#/$defs/Part${turn}` };
    });
    return [schema, typeof rewritten === "boolean" ? rewritten : { ...rewritten, $defs }];
  });

export const anyPair: fc.Arbitrary<[Schema, Schema]> = fc.oneof(
  { weight: 6, arbitrary: edited },
  { weight: 2, arbitrary: fc.tuple(anySchema, anySchema) },
  { weight: 1, arbitrary: equivalentPair },
  {
    weight: 1,
    arbitrary: fc
      .array(anySchema, { minLength: 2, maxLength: 4 })
      .map((parts) => [{ type: ["object", "array"], allOf: parts }, false] as [Schema, Schema]),
  },
);
