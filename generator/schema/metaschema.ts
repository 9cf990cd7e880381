import type { Schema } from "../model/json.js";
import { describeErrors } from "./ajv-errors.js";
import { validateDraft07, validateDraft2020 } from "./ajv-validators.js";
import type { Dialect } from "./dialect.js";
import { type Origin, SchemaError } from "./error.js";
import { valueAt } from "./pointer.js";
import { invalidSchema } from "./rules/invalid-schema.js";

/** Habits from other drafts, by the keyword and the type of value that gives them away. */
const HABITS: Record<string, string> = {
  "required boolean": 'List the field in the "required" array of the object that holds it.',
  "items object": 'For a tuple, use "prefixItems", or set "$schema" to draft-07.',
  "exclusiveMinimum boolean": "Give the bound itself.",
  "exclusiveMaximum boolean": "Give the bound itself.",
};

/** Throws a {@link SchemaError} unless `schema` is valid in its dialect. */
export function checkMetaschema(schema: Schema, dialect: Dialect, origin: Origin): void {
  const validate = dialect === "2020-12" ? validateDraft2020 : validateDraft07;
  if (validate(schema)) return;
  const { pointer, message } = describeErrors(validate.errors ?? [], schema);
  const habit = HABITS[`${pointer.replace(/^.*\//, "")} ${typeof valueAt(schema, pointer)}`];
  throw new SchemaError(invalidSchema, `Not a valid ${dialect} schema: ${message}.${habit ? ` ${habit}` : ""}`, {
    file: origin.file,
    pointer: origin.pointer + pointer,
  });
}
