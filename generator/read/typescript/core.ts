import { CORE_TYPES } from "../../core/types.js";
import type { Part } from "../../model/declarations.js";
import { getOwn, isJsonObject, type Json, type JsonObject } from "../../model/json.js";
import { fieldsOf, type Lookup, propertiesOf } from "../../schema/fields.js";
import { nameInCore, referredType } from "../../schema/names.js";
import { childValue } from "../../schema/pointer.js";

/** Tasks have left the core. Other specs still use its types by name, but a spec that declares them defines them. */
const FORMER = /Task/;

const lookupInCore: Lookup = (ref) => getOwn(CORE_TYPES, nameInCore(referredType(ref) ?? "") ?? "");

/** The type of this name in today's core protocol. */
export function coreType(name: string): JsonObject | undefined {
  return FORMER.test(name) ? undefined : getOwn(CORE_TYPES, name);
}

export function coreFields(schema: Json | undefined): ReturnType<typeof fieldsOf> {
  return isJsonObject(schema) ? fieldsOf(schema, lookupInCore) : new Map();
}

export interface CoreMessage {
  method: string;
  part: Part;
  /** The name of its type. */
  name: string;
  schema: JsonObject;
}

let messages: CoreMessage[] | undefined;

/** The params and results of the core's methods. */
export function coreMessages(): CoreMessage[] {
  messages ??= Object.keys(CORE_TYPES).flatMap((name): CoreMessage[] => {
    const { method: named, params = {} } = propertiesOf(coreType(name));
    const method = childValue(named, "const");
    if (typeof method !== "string" || !isJsonObject(params)) return [];
    const resultName = name.replace(/Request$/, "Result");
    const result: CoreMessage = { method, part: "result", name: resultName, schema: coreType(resultName) ?? {} };
    return [
      { method, part: "params", name: `${name}Params`, schema: params },
      ...(name === resultName ? [] : [result]),
    ];
  });
  return messages;
}
