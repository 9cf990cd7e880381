// The legacy era has a handshake. In the modern one, each request carries the client's capabilities.
import type { Fields } from "../values.js";
import { advertises, contextOf, type Endpoint, type SdkContext, sideOf } from "./sdk.js";

// Protocol versions are dates.
const LAST_LEGACY = "2025-11-25";
const FIRST_MODERN = "2026-07-28";

const CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities";

export function isModern(endpoint: Endpoint): boolean {
  return (endpoint.getNegotiatedProtocolVersion?.() ?? LAST_LEGACY) >= FIRST_MODERN;
}

/** Version 1, and a server on stateless HTTP, don't keep what was negotiated. */
export function protocolVersionOf(endpoint: Endpoint, ctx: SdkContext | undefined): string {
  const inHeader = ctx && contextOf(ctx).http?.req?.headers.get("mcp-protocol-version");
  return endpoint.getNegotiatedProtocolVersion?.() ?? inHeader ?? LAST_LEGACY;
}

/** Whether a server has had a handshake with its client, and so can send it messages of its own accord. */
export function hasSession(server: Endpoint): boolean {
  return !isModern(server) && server.getClientCapabilities?.() !== undefined;
}

export function carriedCapabilities(ctx: SdkContext | undefined): unknown {
  return ctx && contextOf(ctx).mcpReq.envelope?.[CAPABILITIES_KEY];
}

/** On stateless HTTP the server has forgotten a legacy handshake, so the request says what a modern one would. */
export function withDeclaration(id: string, endpoint: Endpoint, params: Fields): Fields {
  const { transport, _capabilities } = endpoint;
  const isStateless = transport?.terminateSession !== undefined && transport.sessionId === undefined;
  if (!isStateless || sideOf(endpoint) === "server" || isModern(endpoint) || !advertises(endpoint, id)) return params;
  return { ...params, _meta: { [CAPABILITIES_KEY]: _capabilities, ...(params._meta as Fields | undefined) } };
}
