import type { ErrorObject } from "ajv";
import type { Json } from "../model/json.js";
import { childPointer, pointerKeys, valueAt } from "./pointer.js";

/** Ajv gives an error for every branch that it tried. This words the one that got furthest into `value`. */
export function describeErrors(errors: ErrorObject[], value: Json): { pointer: string; message: string } {
  const error = errors.reduce((best, next) => (next.instancePath.length > best.instancePath.length ? next : best));
  const { instancePath: pointer, keyword, params } = error;
  const subject = pointer ? pointerKeys(pointer).join(".") : "the top level";
  if (keyword === "additionalProperties") {
    const key = String(params.additionalProperty);
    return { pointer: childPointer(pointer, key), message: `${subject} has an unknown key ${JSON.stringify(key)}` };
  }
  if (keyword === "required") return { pointer, message: `${subject} needs ${JSON.stringify(params.missingProperty)}` };
  if (keyword === "enum") {
    const allowed = (params.allowedValues as Json[]).map((item) => JSON.stringify(item)).join(", ");
    return { pointer, message: `${subject} is ${JSON.stringify(valueAt(value, pointer))}, not one of ${allowed}` };
  }
  if (keyword === "type")
    return { pointer, message: `${subject} must be of type ${[params.type].flat().join(" or ")}` };
  return { pointer, message: `${subject} ${error.message}` };
}
