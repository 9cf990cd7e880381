import { isJsonObject, type Json, type JsonObject, type Schema } from "../../model/json.js";
import { isSchema } from "../../schema/walk.js";

// Typed access to the keywords of a schema. A value that the metaschema would refuse throws `MalformedSchema`.

export function schemaOf(value: Json | undefined): Schema {
  return value === undefined ? true : expect(value, isSchema, "a schema");
}

export function listOf(value: Json | undefined): Json[] {
  return value === undefined ? [] : expect(value, Array.isArray, "a list");
}

export function namesOf(value: Json | undefined): string[] {
  return listOf(value).map(textOf);
}

export function mapOf(value: Json | undefined): JsonObject {
  return value === undefined ? {} : expect(value, isJsonObject, "an object");
}

export function numberOf(value: Json): number {
  return expect(value, (candidate): candidate is number => Number.isFinite(candidate), "a finite number");
}

export function textOf(value: Json): string {
  return expect(value, (candidate) => typeof candidate === "string", "a string");
}

export class MalformedSchema extends Error {
  constructor(value: Json, expected: string) {
    super(`the schema has ${JSON.stringify(value).slice(0, 40)} where ${expected} belongs`);
  }
}

function expect<T>(value: Json, test: (value: unknown) => value is T, expected: string): T {
  if (test(value)) return value;
  throw new MalformedSchema(value, expected);
}
