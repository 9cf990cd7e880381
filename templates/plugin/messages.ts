import type { Issue } from "../guards.js";
import { type Fields, isFields } from "../values.js";
import type { MethodDefinition } from "./definition.js";
import { INTERNAL_ERROR, INVALID_PARAMS, invalid } from "./errors.js";

/** The keys that an SDK may add to any message's `_meta`. */
const PROTOCOL_META = /^(?:progressToken|traceparent|tracestate|baggage|io\.modelcontextprotocol\/.*)$/;

export function messageIssues(method: MethodDefinition, part: "params" | "result", message: unknown): Issue[] {
  if (!isFields(message)) return [{ message: "must be an object", path: [] }];
  const validator = method[part];
  if (!validator || validator.is(message)) return [];
  const { _meta, ...payload }: Fields = message;
  if (_meta !== undefined && method.describesMeta?.includes(part)) payload._meta = withoutProtocolKeys(_meta);
  return validator.errors(payload);
}

function withoutProtocolKeys(meta: unknown): unknown {
  return isFields(meta) ? Object.fromEntries(Object.entries(meta).filter(([key]) => !PROTOCOL_META.test(key))) : meta;
}

export function validParams(method: MethodDefinition, params: unknown): Fields {
  const issues = messageIssues(method, "params", params);
  if (issues.length > 0) throw invalid(INVALID_PARAMS, `params for ${method.name}`, issues);
  return params as Fields;
}

export function validResult(method: MethodDefinition, result: unknown): Fields {
  const issues = messageIssues(method, "result", result);
  if (issues.length === 0) return result as Fields;
  // A result without `resultType` is a complete one, and version 2 clients remove the field. A schema may require it.
  const complete = isFields(result) && { resultType: "complete", ...result };
  if (complete && messageIssues(method, "result", complete).length === 0) return complete;
  throw invalid(INTERNAL_ERROR, `result for ${method.name}`, issues);
}
