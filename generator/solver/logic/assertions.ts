import type { Json, JsonObject } from "../../model/json.js";
import type { Formula, Formulas } from "./formulas.js";
import { listOf, MalformedSchema, mapOf, namesOf, numberOf, textOf } from "./keywords.js";
import type { Translation } from "./translate.js";
import { ARRAY, NUMBER, OBJECT, STRING, TYPE_NAMES } from "./types.js";
import { unevaluatedItems, unevaluatedProperties } from "./unevaluated.js";
import { atLeastOne, exactlyOne } from "./unions.js";

type Meaning = (value: Json, f: Formulas, t: Translation, schema: JsonObject) => Formula | Formula[];

/** What each keyword asserts. Those that only qualify another, such as `then`, are read by that one. */
export const ASSERTIONS: ReadonlyMap<string, Meaning> = new Map(
  Object.entries<Meaning>({
    type: (value, f) => f.type((Array.isArray(value) ? value : [value]).map(typesNamed).reduce((a, b) => a | b, 0)),
    enum: (value, f) => f.among(listOf(value)),
    const: (value, f) => f.among([value]),

    $ref: (value, _, t) => t.reference(textOf(value)),
    allOf: (value, _, t) => t.each(value),
    anyOf: (value, f, t) => atLeastOne(f, t.each(value)),
    oneOf: (value, f, t) => exactlyOne(f, t.each(value)),
    not: (value, _, t) => t.of(value).not,
    if: (value, f, t, schema) => [
      f.implies(t.of(value), t.of(schema.then)),
      f.implies(t.of(value).not, t.of(schema.else)),
    ],

    minimum: (value, f) => f.implies(f.type(NUMBER), f.above(numberOf(value), true)),
    exclusiveMinimum: (value, f) => f.implies(f.type(NUMBER), f.above(numberOf(value), false)),
    maximum: (value, f) => f.above(numberOf(value), false).not,
    exclusiveMaximum: (value, f) => f.above(numberOf(value), true).not,
    multipleOf: (value, f) => {
      if (numberOf(value) <= 0) throw new MalformedSchema(value, "a positive number");
      return f.implies(f.type(NUMBER), f.multiple(numberOf(value)));
    },

    minLength: (value, f) => f.implies(f.type(STRING), f.size(STRING, countOf(value))),
    maxLength: (value, f) => f.size(STRING, countOf(value) + 1).not,
    pattern: (value, f) => f.implies(f.type(STRING), f.pattern(textOf(value))),

    minItems: (value, f) => f.implies(f.type(ARRAY), f.length(countOf(value))),
    maxItems: (value, f) => f.length(countOf(value) + 1).not,
    uniqueItems: (value, f) => (value === true ? f.duplicates().not : f.true),
    prefixItems: (value, f, t) => t.each(value).map((item, index) => f.item(index, item.not).not),
    items: (value, f, t, schema) => f.someItems(listOf(schema.prefixItems).length, t.of(value).not).not,
    contains: (value, f, t, { minContains = 1, maxContains }) => [
      f.implies(f.type(ARRAY), f.someItems(0, t.of(value), countOf(minContains))),
      maxContains === undefined ? f.true : f.someItems(0, t.of(value), countOf(maxContains) + 1).not,
    ],
    unevaluatedItems: (value, _, t, schema) => unevaluatedItems(t, schema, t.of(value)),

    minProperties: (value, f) => f.implies(f.type(OBJECT), f.size(OBJECT, countOf(value))),
    maxProperties: (value, f) => f.size(OBJECT, countOf(value) + 1).not,
    required: (value, f) => f.implies(f.type(OBJECT), hasAll(f, value)),
    properties: (value, f, t) => members(value, (name, field) => f.field(name, t.of(field).not).not),
    patternProperties: (value, f, t) =>
      members(value, (source, field) => f.someField(f.pattern(source), t.of(field).not).not),
    additionalProperties: (value, f, t, schema) =>
      t.of(value) === f.true ? f.true : f.someField(t.declaredNames(schema).not, t.of(value).not).not,
    propertyNames: (value, f, t) => f.someField(t.of(value).not, f.true).not,
    dependentRequired: (value, f) => members(value, (name, others) => f.implies(f.field(name), hasAll(f, others))),
    dependentSchemas: (value, f, t) => members(value, (name, dependent) => f.implies(f.field(name), t.of(dependent))),
    unevaluatedProperties: (value, _, t, schema) => unevaluatedProperties(t, schema, t.of(value)),
  }),
);

function typesNamed(name: Json): number {
  const types = TYPE_NAMES.get(textOf(name));
  if (types === undefined) throw new MalformedSchema(name, "a type");
  return types;
}

function countOf(value: Json): number {
  if (!Number.isInteger(value) || numberOf(value) < 0) throw new MalformedSchema(value, "a count");
  return numberOf(value);
}

function hasAll(f: Formulas, names: Json): Formula {
  return f.and(namesOf(names).map((name) => f.field(name)));
}

function members(map: Json, meaning: (key: string, member: Json) => Formula): Formula[] {
  return Object.entries(mapOf(map)).map(([key, member]) => meaning(key, member));
}
