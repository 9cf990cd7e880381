import type { Issue } from "../guards.js";
import { metaIssues } from "../meta.js";
import { asSent, type Fields, isFields } from "../values.js";
import type { CoreFields } from "./api/messages.js";
import type { Definition, MessageDefinition, MethodDefinition, Part, ResultTypeDefinition } from "./definition.js";
import { invalid } from "./errors.js";

/** The keys that an SDK, or another official extension, may add to any message's `_meta`. */
const PROTOCOL_META = /^(?:progressToken|traceparent|tracestate|baggage|io\.modelcontextprotocol\/.*)$/;

const isString = (value: unknown): boolean => typeof value === "string";

const CORE_FIELDS: Record<keyof CoreFields, [isValid: (value: unknown) => boolean, message: string]> = {
  _meta: [isFields, "must be an object"],
  cursor: [isString, "must be a string"],
  nextCursor: [isString, "must be a string"],
  ttlMs: [Number.isFinite, "must be a number"],
  cacheScope: [(value) => value === "public" || value === "private", 'must be "public" or "private"'],
  resultType: [(value) => value === "complete", 'must be "complete", or a result type of this extension'],
};

export function messageIssues(shape: MessageDefinition, message: unknown): Issue[] {
  if (!isFields(message)) return [{ message: "must be an object", path: [] }];
  for (const field of shape.beside) {
    const [isValid, fault] = CORE_FIELDS[field];
    if (message[field] !== undefined && !isValid(message[field])) return [{ message: fault, path: [field] }];
  }
  return shape.checker.is(message) ? [] : shape.checker.errors(ownPart(shape, message));
}

/** The message without what the protocol has added, which a closed schema would refuse. */
function ownPart({ beside, metaKeys }: MessageDefinition, message: Fields): Fields {
  const own = { ...message };
  for (const field of beside) delete own[field];
  if (metaKeys && isFields(own._meta)) {
    const kept = Object.entries(own._meta).filter(([key]) => metaKeys.includes(key) || !PROTOCOL_META.test(key));
    own._meta = Object.fromEntries(kept);
  }
  return own;
}

/** The message, or else its copy without `undefined`, if `issuesOf` finds nothing. Otherwise throws. */
export function valid(part: Part, method: string, message: unknown, issuesOf: (message: unknown) => Issue[]): Fields {
  if (issuesOf(message).length === 0) return message as Fields;
  const sent = asSent(message);
  const issues = issuesOf(sent);
  if (issues.length > 0) throw invalid(part, method, issues);
  return sent as Fields;
}

function validMessage(
  { meta }: Definition,
  part: Part,
  name: string,
  shape: MessageDefinition,
  message: unknown,
): Fields {
  const whole = shape.implied && isFields(message) ? { ...shape.implied, ...message } : message;
  return valid(part, name, whole, (it) => messageIssues(shape, it).concat(metaIssues(meta, it, `${part}:${name}`)));
}

export function validParams(definition: Definition, method: MethodDefinition, params: unknown): Fields {
  return validMessage(definition, "params", method.name, method.params, params);
}

/** The extension's own kind of result that `result` claims to be, if any. */
export function resultTypeOf(
  definition: Definition,
  method: string,
  result: unknown,
): ResultTypeDefinition | undefined {
  const claimed = isFields(result) && result.resultType;
  return definition.resultTypes.find((it) => it.method === method && it.resultType === claimed);
}

export function validResult(definition: Definition, name: string, usual: MessageDefinition, result: unknown): Fields {
  const own = resultTypeOf(definition, name, result);
  return own
    ? validTypedResult(definition, own, result as Fields)
    : validMessage(definition, "result", name, usual, result);
}

export function validTypedResult(definition: Definition, shape: ResultTypeDefinition, result: Fields): Fields {
  const { resultType, ...rest } = result;
  const described = shape.beside.includes("resultType") ? rest : result;
  return { ...validMessage(definition, "result", shape.method, shape, described), resultType };
}
