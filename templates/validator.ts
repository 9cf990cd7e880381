import { type JsonSchemaConverter, jsonSchemaOf, type SchemaSource } from "./json-schema.js";
import { describeIssues } from "./values.js";

/** What is wrong with a value, and where. */
export interface Issue {
  /** Such as "must be a string" or "is required". */
  message: string;
  /** The keys that lead to it. */
  path: (string | number)[];
}

/** What a guard needs of a validator. */
export interface Checker<T> {
  is(value: unknown): value is T;
  /** Everything that is wrong with a value: nothing, if it is valid. */
  errors(value: unknown): Issue[];
}

/** Checks values against one schema. It never changes a value or fills in a default. */
export interface Validator<T> extends Checker<T> {
  /** Returns a valid value as it is. Otherwise throws an error with `issues`. */
  parse(value: unknown): T;
  /** Standard Schema and Standard JSON Schema: https://standardschema.dev */
  "~standard": {
    version: 1;
    vendor: string;
    validate(value: unknown): { value: T; issues?: undefined } | { issues: Issue[] };
    jsonSchema: { input: JsonSchemaConverter; output: JsonSchemaConverter };
    types?: { input: T; output: T };
  };
}

/** A generated check. Given `issues` and `path`, it goes on after a fault and adds each to the list. */
export type Check = (value: unknown, issues?: Issue[], path?: Issue["path"]) => boolean;

/** How many members of unions have been tried to explain one value. The generated checks stop at a limit. */
export const effort = { tries: 0 };

export function checker<T>(check: Check): Checker<T> {
  const is = (value: unknown): value is T => {
    try {
      return check(value);
    } catch (error) {
      assertStackOverflow(error);
      return false;
    }
  };
  const errors = (value: unknown): Issue[] => {
    if (is(value)) return [];
    const issues: Issue[] = [];
    try {
      effort.tries = 0;
      check(value, issues, []);
    } catch (error) {
      assertStackOverflow(error);
      return [{ message: "is too long or nested too deeply to check", path: [] }];
    }
    return issues.map(({ message, path }) => ({ message, path }));
  };
  return { is, errors };
}

/** A peer can fill the stack with lists in lists, which makes its value invalid. Any other error is passed on. */
function assertStackOverflow(error: unknown): void {
  if (!(error instanceof RangeError)) throw error;
}

export function validator<T>(name: string, check: Check, source: SchemaSource): Validator<T> {
  const { is, errors } = checker<T>(check);
  const convert: JsonSchemaConverter = (options) => jsonSchemaOf(source, options?.target);
  return {
    is,
    errors,
    parse(value) {
      if (is(value)) return value;
      throw validationError(name, errors(value));
    },
    "~standard": {
      version: 1,
      vendor: "extgen",
      validate: (value) => (is(value) ? { value } : { issues: errors(value) }),
      jsonSchema: { input: convert, output: convert },
    },
  };
}

function validationError(name: string, issues: Issue[]): Error {
  const message = `Not a valid ${name}: ${describeIssues(issues)}`;
  return Object.assign(new Error(message), { name: "ValidationError", issues });
}
