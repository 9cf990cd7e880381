import type { Fields, Signal } from "../../values.js";

/** An `McpServer` or a low-level `Server`, of any SDK version. */
export type ServerLike =
  { getClientCapabilities(): unknown } | { readonly server: { getClientCapabilities(): unknown } };

/** A `Client` of any SDK version. */
export type ClientLike = { getServerCapabilities(): unknown };

/** What the SDK passes to a request's callback: `ctx` in version 2, `extra` in version 1. */
export type RequestContext = { readonly mcpReq: object } | { readonly requestId: string | number };

/** The SDK's context as a handler gets it. On version 1 it is `extra`, with these fields of version 2 added. */
export interface CommonContext {
  sessionId?: string | undefined;
  mcpReq: {
    id: string | number;
    _meta?: Fields | undefined;
    signal: Signal;
    notify(notification: { method: string; params?: Fields | undefined }): Promise<void>;
  };
  http?: { authInfo?: AuthInfo | undefined; req?: { headers: { get(name: string): string | null } } | undefined };
}

/** What the server's token verifier found out about the caller. */
export interface AuthInfo {
  token: string;
  clientId: string;
  scopes: string[];
  expiresAt?: number | undefined;
  extra?: Fields | undefined;
}
