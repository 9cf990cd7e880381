import fc from "fast-check";

const key = fc.constantFrom("a", "b", "c", "constructor", "x y");
export const value = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(null, true, false, 0, 1, 2, 3, 2.5, -1, "", "a", "ab", "abc", "😀😀"),
    fc.array(tie("json"), { maxLength: 3 }),
    fc.dictionary(key, tie("json"), { maxKeys: 3, noNullPrototype: true }),
  ),
})).json;

const small = fc.integer({ min: 0, max: 3 });
export const schema = fc.letrec((tie) => {
  const list = fc.array(tie("schema"), { minLength: 1, maxLength: 3 });
  const one = (keywords) =>
    fc.oneof(...Object.entries(keywords).map(([name, arbitrary]) => fc.record({ [name]: arbitrary })));
  const leaf = one({
    type: fc.constantFrom("null", "boolean", "integer", "number", "string", "array", "object", ["string", "null"]),
    const: value,
    enum: fc.uniqueArray(value, { minLength: 1, maxLength: 3, selector: (item) => JSON.stringify(item) }),
    ...{
      minimum: small,
      exclusiveMaximum: small,
      multipleOf: fc.constantFrom(2, 0.5),
      minLength: small,
      maxLength: small,
    },
    ...{ minItems: small, maxItems: small, minProperties: small, maxProperties: small },
    pattern: fc.constantFrom("^a", "b$"),
    required: fc.uniqueArray(key, { maxLength: 2 }),
    dependentRequired: fc.dictionary(key, fc.uniqueArray(key, { maxLength: 2 }), { maxKeys: 1 }),
  });
  const branch = one({
    properties: fc.dictionary(key, tie("schema"), { maxKeys: 3 }),
    patternProperties: fc.dictionary(fc.constant("^[ab]"), tie("schema")),
    ...{ additionalProperties: tie("schema"), propertyNames: tie("schema"), items: tie("schema"), prefixItems: list },
    ...{
      allOf: list,
      anyOf: list,
      oneOf: list,
      not: tie("schema"),
      if: tie("schema"),
      then: tie("schema"),
      else: tie("schema"),
    },
  });
  const merged = (parts) => fc.array(parts, { maxLength: 3 }).map((all) => Object.assign({}, ...all));
  return {
    schema: fc.oneof(
      { maxDepth: 3, depthIdentifier: "schema" },
      merged(leaf),
      fc.boolean(),
      merged(fc.oneof(leaf, branch)),
    ),
  };
}).schema;
