import * as core from "@modelcontextprotocol/core";
import * as internal from "@modelcontextprotocol/core/internal";
import { registry, toJSONSchema, type ZodType, z } from "zod";
import { isJsonObject, type JsonObject } from "../model/json.js";
import { rewriteSchema } from "../schema/walk.js";

// The build replaces this module with its result, so that extgen runs without the SDK.

/** The SDK also has these, which are no types of the protocol's. */
const NOT_PROTOCOL = /^(?:OAuth|OpenId|IdJag|Compatibility)/;

const ERROR_CODES = {
  ParseError: internal.PARSE_ERROR,
  InvalidRequestError: internal.INVALID_REQUEST,
  MethodNotFoundError: internal.METHOD_NOT_FOUND,
  InvalidParamsError: internal.INVALID_PARAMS,
  InternalError: internal.INTERNAL_ERROR,
};

/** Types of the protocol for which the SDK has no schema under that name, put together from those that it has. */
function composedTypes(): Record<string, ZodType> {
  const InputRequest = z.union([
    core.CreateMessageRequestSchema,
    core.ListRootsRequestSchema,
    core.ElicitRequestSchema,
  ]);
  const InputResponse = z.union([
    core.CreateMessageResultWithToolsSchema,
    core.ListRootsResultSchema,
    core.ElicitResultSchema,
  ]);
  const InputRequests = z.record(z.string(), InputRequest);
  const InputResponses = z.record(z.string(), InputResponse);
  const requestState = z.string().optional();
  const { error } = core.JSONRPCErrorResponseSchema.shape;
  const anyMeta = (): ZodType => z.looseObject({});
  return {
    InputRequest,
    InputResponse,
    InputRequests,
    InputResponses,
    InputRequiredResult: core.ResultSchema.extend({ inputRequests: InputRequests.optional(), requestState }),
    InputResponseRequestParams: internal.BaseRequestParamsSchema.extend({
      inputResponses: InputResponses.optional(),
      requestState,
    }),
    // The legacy era has neither field.
    CacheableResult: core.ResultSchema.extend({
      ttlMs: z.number().min(0).optional(),
      cacheScope: z.enum(["public", "private"]).optional(),
    }),
    RequestParams: internal.BaseRequestParamsSchema,
    NotificationParams: internal.NotificationsParamsSchema,
    RequestMetaObject: core.RequestMetaSchema.extend({}),
    NotificationMetaObject: anyMeta(),
    MetaObject: anyMeta(),
    ResultType: z.string(),
    // The SDK keeps this name for a result without tools.
    CreateMessageResult: core.CreateMessageResultWithToolsSchema,
    ...Object.fromEntries(
      Object.entries(ERROR_CODES).map(([name, code]) => [name, error.extend({ code: z.literal(code) })]),
    ),
    Error: error,
  };
}

/** The SDK refuses some things that the protocol allows: unknown fields, large integers and other forms of a date. */
function asInProtocol(node: JsonObject): JsonObject {
  const { $schema, $id, propertyNames, default: filledIn, ...schema } = node;
  if (schema.$ref === "mcp:JSONValue") return {};
  const { additionalProperties: others } = schema;
  if (!isJsonObject(others) || Object.keys(others).length === 0) delete schema.additionalProperties;
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  if (schema.format !== undefined) delete schema.pattern;
  // Each era has its own keys there, and an extension's validators have no business with them.
  if (isJsonObject(schema.properties) && "_meta" in schema.properties) {
    schema.properties = { ...schema.properties, _meta: { type: "object" } };
  }
  // The modern era has dropped it.
  if (Array.isArray(schema.required)) schema.required = schema.required.filter((name) => name !== "elicitationId");
  return schema;
}

function fromSdk(): Record<string, JsonObject> {
  const exported = Object.entries(core as unknown as Record<string, ZodType>)
    .filter(([name]) => name.endsWith("Schema") && !NOT_PROTOCOL.test(name))
    .map(([name, schema]) => [name.replace(/Schema$/, ""), schema] as const);
  const named = registry<{ id: string }>();
  const aliases: [string, JsonObject][] = [];
  for (const [id, schema] of new Map([...exported, ...Object.entries(composedTypes())])) {
    if (named.has(schema)) aliases.push([id, { $ref: `mcp:${named.get(schema)?.id}` }]);
    else named.add(schema, { id });
  }
  const { schemas } = toJSONSchema(named, { io: "input", unrepresentable: "any", uri: (name) => `mcp:${name}` });
  const types = Object.entries(schemas).map(([name, schema]) => [
    name,
    rewriteSchema(schema as JsonObject, asInProtocol),
  ]);
  return Object.fromEntries([...types, ...aliases]);
}

/** The types of the core protocol, by name. They refer to each other as `mcp:NAME`, and take what either era allows. */
export const CORE_TYPES: Readonly<Record<string, JsonObject>> = fromSdk();
