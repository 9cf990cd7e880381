import { type Extension, isDeclaredBy } from "../../model/extension.js";
import type { JsonObject } from "../../model/json.js";

/** Whether a client that declares `declared` has not opted in to an extension that it would have to. */
export function lacks(declared: JsonObject, spec: Extension): boolean {
  return isDeclaredBy(spec, "client") && !Object.hasOwn(declared, spec.id);
}
