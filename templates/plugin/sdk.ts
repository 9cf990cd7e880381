// The parts of the SDKs that plugins use, described by shape so that none has to be installed.

import type { Side } from "../guards.js";
import { type Fields, isFields, type Signal } from "../values.js";
import type { AuthInfo, CommonContext } from "./api/context.js";
import type { Callable, SDK_FUNCTIONS } from "./core/methods.js";

export interface Message {
  method: string;
  params?: Fields | undefined;
}

interface Version2Context {
  mcpReq: {
    envelope?: Fields;
    inputResponses?: Fields;
    requestState?(): unknown;
    signal: Signal;
    notify(notification: Message): Promise<void>;
    send: Endpoint["request"];
  };
  http?: CommonContext["http"];
}

interface Version1Context {
  mcpReq?: undefined;
  requestId: string | number;
  _meta?: Fields;
  signal: Signal;
  authInfo?: AuthInfo;
  requestInfo?: { headers: Record<string, string | string[] | undefined> };
  sendNotification(notification: Message): Promise<void>;
  sendRequest: Endpoint["request"];
}

/** A callback's context. */
export type SdkContext = Version2Context | Version1Context;

export type RequestHandler = (request: Message, ctx: SdkContext) => unknown;
export type Middleware = (request: Message, ctx: SdkContext, next: RequestHandler) => unknown;

type ClientFunctions = Record<
  (typeof SDK_FUNCTIONS)[Callable],
  (params: Fields, ...more: unknown[]) => Promise<Fields>
>;

/** A low-level `Server` or a `Client`. */
export interface Endpoint extends ClientFunctions {
  transport?: { sessionId?: string; terminateSession?: unknown };
  getClientCapabilities?(): unknown;
  getServerCapabilities?(): unknown;
  /** From version 2. */
  getNegotiatedProtocolVersion?(): string | undefined;
  /** From version 2.5. */
  use?(method: string, middleware: Middleware): unknown;
  acceptResultType?(method: string, resultType: string): unknown;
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
  _acceptedResultTypes?: Map<string, Set<string>>;
  _callToolSteps?(
    params: Fields,
    options: object,
    send: (options: object) => Promise<unknown>,
  ): Promise<{ result: unknown; validateOutput(result: unknown): void }>;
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

export function advertises(endpoint: Endpoint, id: string): boolean {
  return endpoint._capabilities?.extensions?.[id] !== undefined;
}

/** The context in the form of version 2. */
export function contextOf(ctx: SdkContext): Version2Context {
  if (ctx.mcpReq) return ctx;
  const { requestId: id, _meta, signal, authInfo, requestInfo, sendNotification, sendRequest } = ctx;
  // Version 1 leaves in `_meta` what version 2 moves to the envelope.
  const mcpReq = { id, _meta, signal, envelope: _meta ?? {}, notify: sendNotification, send: sendRequest };
  const get = (name: string): string | null => requestInfo?.headers[name.toLowerCase()]?.toString() ?? null;
  return { ...ctx, mcpReq, http: { authInfo, req: requestInfo && { headers: { get } } } };
}
