// Gets messages through either SDK version without its own checks and changes.
import type { Fields } from "../values.js";
import { contextOf, type Endpoint, isVersion1, type Message, type SdkContext } from "./sdk.js";

/**
 * A schema that lets everything through, in the forms of both SDK versions. Plugins validate messages themselves,
 * so that the order of checks and the errors are the same everywhere.
 */
export function anything(method?: string): object {
  return {
    "~standard": { version: 1, vendor: "extgen", validate: (value: unknown) => ({ value }) },
    safeParse: (data: unknown) => ({ success: true, data }),
    shape: { method: { value: method } },
  };
}

export type Receiver = (params: Fields, ctx: SdkContext | undefined) => unknown;

const VERSION_1_TASKS = /^tasks\/(?:get|list|result|cancel)$/;

export function onRequest(endpoint: Endpoint, method: string, receive: Receiver): void {
  endpoint.assertCanSetRequestHandler(method);
  if (isVersion1(endpoint)) {
    if (VERSION_1_TASKS.test(method) && !endpoint._capabilities?.tasks) {
      throw new Error(`@modelcontextprotocol/sdk 1.x keeps ${method} for its own, earlier kind of tasks. Use SDK 2.`);
    }
    endpoint.setRequestHandler(anything(method), ({ params }: Message, ctx: SdkContext) => receive(params ?? {}, ctx));
  } else {
    endpoint.setRequestHandler(method, { params: anything() }, (params: Fields, ctx: SdkContext) =>
      receive(withLiftedParams(params, ctx), ctx),
    );
  }
}

export function onNotification(endpoint: Endpoint, method: string, receive: Receiver): void {
  if (isVersion1(endpoint)) {
    endpoint.setNotificationHandler(anything(method), ({ params }: Message) => receive(params ?? {}, undefined));
  } else
    endpoint.setNotificationHandler(method, { params: anything() }, (params: Fields) => receive(params, undefined));
}

/** Version 2 moves these two from the params of any request to the context, though an extension may define them. */
function withLiftedParams(params: Fields, ctx: SdkContext): Fields {
  const { mcpReq } = contextOf(ctx);
  const inputResponses = mcpReq.inputResponses;
  const requestState = mcpReq.requestState?.();
  if (inputResponses === undefined && requestState === undefined) return params;
  return { ...params, ...(inputResponses && { inputResponses }), ...(requestState !== undefined && { requestState }) };
}

/** Every result type but the two that the SDK deals with itself. */
class AnyResultType extends Set<string> {
  override has(resultType: string): boolean {
    return resultType !== "complete" && resultType !== "input_required";
  }
}

/** A version 2 client removes a `resultType` that it wasn't told to accept, so that any result would seem complete. */
export function keepResultType({ _acceptedResultTypes: accepted }: Endpoint, method: string): void {
  if (accepted && !(accepted.get(method) instanceof AnyResultType)) accepted.set(method, new AnyResultType());
}
