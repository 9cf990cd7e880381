// A result type travels through SDK code that expects the usual result, and so the usual result's list.
import type { Fields } from "../../values.js";
import type { Definition, ResultTypeDefinition } from "../definition.js";
import { resultTypeOf, validTypedResult } from "../messages.js";
import { revisionsOf } from "../revisions.js";
import { LISTS } from "./methods.js";

/** A result for a tool's, prompt's or resource's callback to return. The plugin validates it on its way out. */
export function createResult(definition: Definition, method: string, resultType: string, fields: Fields): Fields {
  const result = { ...fields, resultType };
  if (!revisionsOf(definition).some((revision) => resultTypeOf(revision, method, result))) {
    throw new TypeError(`${definition.id} has no result type "${resultType}" for ${method}.`);
  }
  return withList(method, result);
}

/** The result with an empty list where it has none, as the SDK's own functions give it. */
export function withList(method: string, result: Fields): Fields {
  const field = LISTS[method]?.field;
  return field === undefined || result[field] !== undefined ? result : { ...result, [field]: [] };
}

/** Leaves out the empty list that {@link createResult} or an SDK put in, unless the result type has that field. */
export function validOwnResult(definition: Definition, shape: ResultTypeDefinition, result: Fields): Fields {
  const field = LISTS[shape.method]?.field ?? "";
  const { [field]: list, ...rest } = result;
  const isFiller = Array.isArray(list) && list.length === 0 && !shape.fields.includes(field);
  return validTypedResult(definition, shape, isFiller ? rest : result);
}
