import type { Part } from "../model/declarations.js";
import { getOwn, isJsonObject, type Json, type JsonObject } from "../model/json.js";
import { type Fields, fieldsOf, propertiesOf } from "../schema/fields.js";
import { childValue } from "../schema/pointer.js";
import { CORE_TYPES } from "./types.js";

/** Members of core messages that the SDK's types lack, or that hold what an extension declares in other ways. */
const ALWAYS_CORE: ReadonlySet<string> = new Set([
  ...["_meta", "resultType", "capabilities", "task", "ttlMs", "cacheScope"],
  ...["inputRequests", "inputResponses", "requestState", "inputSchema", "outputSchema", "requestedSchema"],
]);

/** Tasks have left the core. Other specs still use its types by name, but a spec that declares them defines them. */
const FORMER = /Task/;

/** The type of this name in today's core protocol. */
export function coreType(name: string): JsonObject | undefined {
  return FORMER.test(name) ? undefined : getOwn(CORE_TYPES, name);
}

/** The type of any revision that `mcp:NAME` or `type:NAME` leads to. */
export function lookupInCore(ref: string): JsonObject | undefined {
  return getOwn(CORE_TYPES, ref.replace(/^(?:mcp|type):/, ""));
}

export function coreFields(schema: Json | undefined): Fields {
  return isJsonObject(schema) ? fieldsOf(schema, lookupInCore) : new Map();
}

export interface CoreMessage {
  method: string;
  part: Part;
  /** The name of its type. */
  name: string;
  schema: JsonObject;
}

/** The params and results of the core's methods. */
export const CORE_MESSAGES: readonly CoreMessage[] = Object.keys(CORE_TYPES).flatMap(messagesOfType);

function messagesOfType(name: string): CoreMessage[] {
  const { method: named, params = {} } = propertiesOf(coreType(name));
  const method = childValue(named, "const");
  if (typeof method !== "string" || !isJsonObject(params)) return [];
  const request: CoreMessage = { method, part: "params", name: `${name}Params`, schema: params };
  const resultName = name.replace(/Request$/, "Result");
  if (resultName === name) return [request];
  return [request, { method, part: "result", name: resultName, schema: coreType(resultName) ?? {} }];
}

/** The schema of the params or result of a core method. */
export function corePart(method: string, part: Part): JsonObject {
  return CORE_MESSAGES.find((message) => message.method === method && message.part === part)?.schema ?? {};
}

export function isAlwaysCore(field: string): boolean {
  return ALWAYS_CORE.has(field);
}
