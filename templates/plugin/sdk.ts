// The parts of the SDKs that plugins use, described by shape so that none has to be installed.

import type { Side } from "../guards.js";
import { type Fields, isFields, type Signal } from "../values.js";

export interface Message {
  method: string;
  params?: Fields | undefined;
}

/** A callback's context: version 2 has `mcpReq`, version 1 the rest. */
export interface SdkContext {
  mcpReq?: {
    envelope?: Fields;
    inputResponses?: Fields;
    requestState?(): unknown;
    signal: Signal;
    notify(notification: Message): Promise<void>;
    send: Endpoint["request"];
  };
  signal?: Signal;
  sendNotification?(notification: Message): Promise<void>;
  sendRequest?: Endpoint["request"];
}

export type RequestHandler = (request: Message, ctx: SdkContext) => unknown;
export type Middleware = (request: Message, ctx: SdkContext, next: RequestHandler) => unknown;

/** A low-level `Server` or a `Client`. */
export interface Endpoint {
  getClientCapabilities?(): unknown;
  getServerCapabilities?(): unknown;
  /** From version 2. */
  getNegotiatedProtocolVersion?(): string | undefined;
  /** From version 2.5. */
  use?(method: string, middleware: Middleware): unknown;
  registerCapabilities(capabilities: Fields): void;
  assertCanSetRequestHandler(method: string): void;
  setRequestHandler(...args: unknown[]): void;
  setNotificationHandler(...args: unknown[]): void;
  request(request: Message, resultSchema: unknown, options?: object): Promise<unknown>;
  notification(notification: Message): Promise<void>;
  fallbackRequestHandler?: RequestHandler;
  // Private in the SDKs, and read only where they offer nothing public.
  _requestHandlers?: Map<string, RequestHandler>;
  _capabilities?: { extensions?: Fields; tasks?: unknown };
  _options?: { extensions?: unknown };
}

export function endpointOf(target: unknown, side?: Side): Endpoint {
  const endpoint = [target, isFields(target) && target.server].find(isEndpoint);
  if (endpoint && (side === undefined || side === sideOf(endpoint))) return endpoint;
  const expected = { server: "McpServer or Server", client: "Client", either: "McpServer, Server or Client" };
  throw new TypeError(`Expected the MCP SDK's ${expected[side ?? "either"]}.`);
}

function isEndpoint(value: unknown): value is Endpoint {
  return isFields(value) && typeof value.registerCapabilities === "function";
}

export function sideOf(endpoint: Endpoint): Side {
  return endpoint.getServerCapabilities ? "client" : "server";
}

export function isVersion1(endpoint: Endpoint): boolean {
  return endpoint.getNegotiatedProtocolVersion === undefined;
}

/** Whether the connection has no handshake and each request carries the client's capabilities. Versions are dates. */
export function isModern(endpoint: Endpoint): boolean {
  return (endpoint.getNegotiatedProtocolVersion?.() ?? "") >= "2026-07-28";
}

export function advertises(endpoint: Endpoint, id: string): boolean {
  return endpoint._capabilities?.extensions?.[id] !== undefined;
}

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
function withLiftedParams(params: Fields, { mcpReq }: SdkContext): Fields {
  const inputResponses = mcpReq?.inputResponses;
  const requestState = mcpReq?.requestState?.();
  return { ...params, ...(inputResponses && { inputResponses }), ...(requestState !== undefined && { requestState }) };
}
