import { getOwn, isJsonObject, type Json, type JsonObject, lengthOf, listOf, type Schema } from "../model/json.js";
import { childPointer } from "./pointer.js";
import { resolveRef } from "./refs.js";

/** One way in which a value fails a schema. `pointer` is the place in the value. */
export interface SchemaIssue {
  pointer: string;
  message: string;
}

const MAX_ISSUES = 50;

/**
 * Validates `value` against a schema in normal form. `format` is an annotation.
 * It interprets the schema directly and shares no logic with the solver, whose witnesses it confirms.
 */
export function schemaIssues(schema: Schema, value: unknown): SchemaIssue[] {
  return new Evaluator(schema).evaluate(schema, value as Json).issues;
}

export function accepts(schema: Schema, value: unknown): boolean {
  return schemaIssues(schema, value).length === 0;
}

/** The result of applying one schema to one value. */
class Outcome {
  readonly issues: SchemaIssue[] = [];
  /** The keys or indexes that the schema looked at, for `unevaluatedProperties` and `unevaluatedItems`. */
  readonly evaluated = new Set<string | number>();

  get valid(): boolean {
    return this.issues.length === 0;
  }

  fail(message: string, pointer = ""): this {
    const known = this.issues.some((issue) => issue.pointer === pointer && issue.message === message);
    if (!known && this.issues.length < MAX_ISSUES) this.issues.push({ pointer, message });
    return this;
  }

  /** Takes in the outcome of a subschema on the same value. */
  merge(other: Outcome): void {
    for (const { message, pointer } of other.issues) this.fail(message, pointer);
    for (const key of other.evaluated) this.evaluated.add(key);
  }

  /** Takes in the outcome of a subschema on a field or item. */
  mergeChild(key: string | number, child: Outcome): void {
    for (const { message, pointer } of child.issues) this.fail(message, childPointer("", key) + pointer);
    this.evaluated.add(key);
  }
}

class Evaluator {
  private readonly root: Schema;
  /** By reference and value, so that a definition reached along many paths is applied once. */
  private readonly outcomes = new Map<string, Map<Json, Outcome>>();
  private readonly patterns = new Map<string, RegExp>();

  constructor(root: Schema) {
    this.root = root;
  }

  evaluate(schema: Json | undefined, value: Json): Outcome {
    const outcome = new Outcome();
    if (!isJsonObject(schema)) return schema === false ? outcome.fail("is not allowed") : outcome;
    checkKind(schema, value, outcome);
    this.applyInPlace(schema, value, outcome);
    if (typeof value === "number") checkNumber(schema, value, outcome);
    else if (typeof value === "string") this.checkString(schema, value, outcome);
    else if (Array.isArray(value)) this.checkArray(schema, value, outcome);
    else if (isJsonObject(value)) this.checkObject(schema, value, outcome);
    return outcome;
  }

  private follow(ref: string, value: Json): Outcome {
    const byValue = this.outcomes.get(ref) ?? new Map<Json, Outcome>();
    const known = byValue.get(value);
    if (known) return known;
    this.outcomes.set(ref, byValue.set(value, new Outcome().fail(`meets ${ref}, which is defined by itself`)));
    const outcome = this.evaluate(resolveRef(this.root, ref), value);
    byValue.set(value, outcome);
    return outcome;
  }

  private applyInPlace(schema: JsonObject, value: Json, outcome: Outcome): void {
    if (typeof schema.$ref === "string") outcome.merge(this.follow(schema.$ref, value));
    for (const part of listOf(schema.allOf)) outcome.merge(this.evaluate(part, value));
    for (const keyword of ["anyOf", "oneOf"]) {
      if (schema[keyword] === undefined) continue;
      const branches = listOf(schema[keyword]).map((branch) => this.evaluate(branch, value));
      const matches = branches.filter((branch) => branch.valid);
      if (matches.length === 0) outcome.fail(`must match one of the alternatives of ${keyword}`);
      if (matches.length > 1 && keyword === "oneOf") outcome.fail("must match only one of the alternatives of oneOf");
      for (const match of matches) outcome.merge(match);
    }
    if (schema.not !== undefined && this.evaluate(schema.not, value).valid) {
      outcome.fail("must not match the schema under not");
    }
    if (schema.if !== undefined) {
      const condition = this.evaluate(schema.if, value);
      if (condition.valid) outcome.merge(condition);
      outcome.merge(this.evaluate(condition.valid ? schema.then : schema.else, value));
    }
  }

  private checkString(schema: JsonObject, value: string, outcome: Outcome): void {
    checkCount(lengthOf(value), schema.minLength, schema.maxLength, "character", outcome);
    if (typeof schema.pattern === "string" && !this.matches(schema.pattern, value)) {
      outcome.fail(`must match the pattern ${schema.pattern}`);
    }
  }

  private checkArray(schema: JsonObject, items: Json[], outcome: Outcome): void {
    checkCount(items.length, schema.minItems, schema.maxItems, "item", outcome);
    if (schema.uniqueItems === true && new Set(items.map(canonical)).size < items.length) {
      outcome.fail("must not have duplicate items");
    }
    let contained = 0;
    for (const [index, item] of items.entries()) {
      const itemSchema = listOf(schema.prefixItems)[index] ?? schema.items;
      if (itemSchema !== undefined) outcome.mergeChild(index, this.evaluate(itemSchema, item));
      if (schema.contains !== undefined && this.evaluate(schema.contains, item).valid) {
        contained++;
        outcome.evaluated.add(index);
      }
      if (schema.unevaluatedItems !== undefined && !outcome.evaluated.has(index)) {
        outcome.mergeChild(index, this.evaluate(schema.unevaluatedItems, item));
      }
    }
    if (schema.contains !== undefined) {
      checkCount(contained, schema.minContains ?? 1, schema.maxContains, "matching item", outcome);
    }
  }

  private checkObject(schema: JsonObject, object: JsonObject, outcome: Outcome): void {
    const fields = Object.entries(object);
    checkCount(fields.length, schema.minProperties, schema.maxProperties, "field", outcome);
    checkPresent(object, schema.required, "", outcome);
    for (const [key] of fields) {
      checkPresent(object, entryOf(schema.dependentRequired, key), ` when it has ${JSON.stringify(key)}`, outcome);
      const dependent = entryOf(schema.dependentSchemas, key);
      if (dependent !== undefined) outcome.merge(this.evaluate(dependent, object));
    }
    for (const [key, value] of fields) {
      if (schema.propertyNames !== undefined && !this.evaluate(schema.propertyNames, key).valid) {
        outcome.fail(`must not have a field named ${JSON.stringify(key)}`);
      }
      for (const field of this.fieldSchemas(schema, key)) outcome.mergeChild(key, this.evaluate(field, value));
      if (schema.unevaluatedProperties !== undefined && !outcome.evaluated.has(key)) {
        outcome.mergeChild(key, this.evaluate(schema.unevaluatedProperties, value));
      }
    }
  }

  private fieldSchemas(schema: JsonObject, key: string): Json[] {
    const patterns = isJsonObject(schema.patternProperties) ? Object.entries(schema.patternProperties) : [];
    const found = patterns.filter(([pattern]) => this.matches(pattern, key)).map(([, field]) => field);
    const declared = entryOf(schema.properties, key);
    if (declared !== undefined) found.push(declared);
    return found.length === 0 && schema.additionalProperties !== undefined ? [schema.additionalProperties] : found;
  }

  private matches(pattern: string, text: string): boolean {
    const regExp = this.patterns.get(pattern) ?? new RegExp(pattern, "u");
    this.patterns.set(pattern, regExp);
    return regExp.test(text);
  }
}

function checkKind(schema: JsonObject, value: Json, outcome: Outcome): void {
  if (schema.type !== undefined) {
    const types = Array.isArray(schema.type) ? schema.type : [schema.type];
    if (!types.some((type) => hasType(value, type))) outcome.fail(`must be of type ${types.join(" or ")}`);
  }
  if (schema.const !== undefined && canonical(schema.const) !== canonical(value)) {
    outcome.fail(`must be ${JSON.stringify(schema.const)}`);
  }
  if (Array.isArray(schema.enum) && !schema.enum.map(canonical).includes(canonical(value))) {
    outcome.fail(`must be one of ${schema.enum.map((member) => JSON.stringify(member)).join(", ")}`);
  }
}

function hasType(value: Json, type: Json): boolean {
  if (type === "integer") return Number.isInteger(value);
  if (type === "number") return Number.isFinite(value);
  return type === (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
}

function checkNumber(schema: JsonObject, value: number, outcome: Outcome): void {
  const { minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below, multipleOf } = schema;
  if (typeof minimum === "number" && value < minimum) outcome.fail(`must be at least ${minimum}`);
  if (typeof maximum === "number" && value > maximum) outcome.fail(`must be at most ${maximum}`);
  if (typeof above === "number" && value <= above) outcome.fail(`must be greater than ${above}`);
  if (typeof below === "number" && value >= below) outcome.fail(`must be less than ${below}`);
  if (typeof multipleOf === "number" && !isMultiple(value, multipleOf)) {
    outcome.fail(`must be a multiple of ${multipleOf}`);
  }
}

/** Divides the numbers as they are written in decimal, so that 0.07 is a multiple of 0.01. */
function isMultiple(value: number, divisor: number): boolean {
  if (!Number.isFinite(value)) return false;
  const [a, b] = [decimal(value), decimal(divisor)];
  const unit = Math.min(a.exponent, b.exponent);
  return (a.digits * 10n ** BigInt(a.exponent - unit)) % (b.digits * 10n ** BigInt(b.exponent - unit)) === 0n;
}

function decimal(value: number): { digits: bigint; exponent: number } {
  const [mantissa = "", exponent] = Math.abs(value).toExponential().split("e");
  const digits = mantissa.replace(".", "");
  return { digits: BigInt(digits), exponent: Number(exponent) - digits.length + 1 };
}

function checkCount(count: number, min: Json | undefined, max: Json | undefined, noun: string, outcome: Outcome): void {
  const amount = (limit: number): string => `${limit} ${noun}${limit === 1 ? "" : "s"}`;
  if (typeof min === "number" && count < min) outcome.fail(`must have at least ${amount(min)}`);
  if (typeof max === "number" && count > max) outcome.fail(`must have at most ${amount(max)}`);
}

function checkPresent(object: JsonObject, names: Json | undefined, when: string, outcome: Outcome): void {
  for (const name of listOf(names)) {
    if (!Object.hasOwn(object, String(name))) outcome.fail(`must have the field ${JSON.stringify(name)}${when}`);
  }
}

/** The same text for equal values, whatever the order of their keys. */
function canonical(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}:${canonical(field)}`);
  return `{${fields.sort().join()}}`;
}

function entryOf(map: Json | undefined, key: string): Json | undefined {
  return isJsonObject(map) ? getOwn(map, key) : undefined;
}
