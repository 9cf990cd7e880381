import type { Support } from "../guards.js";
import type { Fields, Signal } from "../values.js";

/** The types of one extension. Each method maps to `{ params, result }`, a notification to `{ params }`. */
export interface Types {
  client: unknown;
  server: unknown;
  fromClient: object;
  fromServer: object;
  /** The requests that every server has to answer. */
  mandatory: string;
}

/** An `McpServer` or a low-level `Server`, of any SDK version. */
export type ServerLike =
  { getClientCapabilities(): unknown } | { readonly server: { getClientCapabilities(): unknown } };

/** A `Client` of any SDK version. */
export type ClientLike = { getServerCapabilities(): unknown };

/** What the SDK passes to a request's callback: `ctx` in version 2, `extra` in version 1. */
export type RequestContext = { readonly mcpReq: object } | { readonly requestId: string | number };

type Requests<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends { result: unknown } ? Name : never;
}[keyof Methods];
type Notifications<Methods> = Exclude<keyof Methods, Requests<Methods>>;
type Part<Method, Key extends string> = Method extends { [K in Key]: infer T } ? T & { _meta?: Fields } : never;

/** The second argument of a notification's handler. */
export interface NotificationContext<Peer> {
  /** The peer's validated settings. */
  peer: Peer;
}

/** The second argument of a request's handler. */
export interface HandlerContext<Peer, Outgoing> extends NotificationContext<Peer> {
  /** Aborted when the peer cancels the request. */
  signal: Signal;
  /** Sends one of the extension's notifications along with this request. */
  notify<Name extends Notifications<Outgoing>>(method: Name, params: Part<Outgoing[Name], "params">): Promise<boolean>;
  /** The SDK's own context. */
  ctx: RequestContext;
}

type Handlers<Incoming, Outgoing, Peer> = {
  [Name in keyof Incoming]: Incoming[Name] extends { result: unknown }
    ? (
        params: Part<Incoming[Name], "params">,
        context: HandlerContext<Peer, Outgoing>,
      ) => Part<Incoming[Name], "result"> | Promise<Part<Incoming[Name], "result">>
    : (params: Part<Incoming[Name], "params">, context: NotificationContext<Peer>) => unknown;
};

/** An empty object type would accept any key, and so a misspelt or unknown method. */
type Offered<All, Mandatory> = [keyof All] extends [never]
  ? { [method: string]: never }
  : Partial<All> & Pick<All, Mandatory & keyof All>;

/** What to do with a client whose capabilities can't be known: a legacy one on stateless HTTP. */
export type UnknownClients = "allow" | "reject";

/** `peer` is undefined for a client that was let through with unknown support. */
export type ServerHandlers<T extends Types, Unknown extends UnknownClients = "allow"> = Offered<
  Handlers<T["fromClient"], T["fromServer"], Unknown extends "reject" ? T["client"] : T["client"] | undefined>,
  T["mandatory"]
>;

export type ClientHandlers<T extends Types> = Offered<Handlers<T["fromServer"], T["fromClient"], T["server"]>, never>;

export type ServerOptions<T extends Types, Unknown extends UnknownClients = "allow"> = {
  /** What the server advertises. Validated at once. */
  settings: T["server"];
  /** Tools that a client without the extension may not call. They stay in `tools/list`. */
  requiredForTools?: readonly string[] | undefined;
  /** `"allow"` (the default) serves a client of unknown support, with `peer` undefined. `"reject"` refuses it. */
  unknownClients?: Unknown | undefined;
} & ([T["mandatory"]] extends [never]
  ? { handlers?: ServerHandlers<T, NoInfer<Unknown>> | undefined }
  : { handlers: ServerHandlers<T, NoInfer<Unknown>> });

export interface ClientOptions<T extends Types> {
  /** What the client advertises. Validated at once. */
  settings: T["client"];
  handlers?: ClientHandlers<T> | undefined;
}

/** Goes in the `extensions` option of SDK 2.5 or later. One plugin can serve any number of instances. */
export interface Plugin<Target, Setup> {
  readonly id: string;
  setup(context: Setup): void;
  /** Does the same on an instance of any supported SDK, before it connects. */
  install(target: Target): void;
}

export type ServerPlugin = Plugin<ServerLike, { readonly mcp: object }>;
export type ClientPlugin = Plugin<ClientLike, { readonly client: object }>;

/** Passed on to the SDK's `request`. */
export interface CallOptions {
  signal?: Signal;
  /** In milliseconds. */
  timeout?: number;
  maxTotalTimeout?: number;
  resetTimeoutOnProgress?: boolean;
  onprogress?: (progress: { progress: number; total?: number | undefined; message?: string | undefined }) => void;
}

export interface Branches<Settings, Enhanced, Plain> {
  /** For a client that declared the extension with valid settings. */
  enhanced(settings: Settings): Enhanced;
  /** For every other client. */
  plain(support: Exclude<Support<Settings>, { status: "supported" }>): Plain;
}

/** The functions that a generated module exports. */
export interface Api<T extends Types> {
  server<Unknown extends UnknownClients = "allow">(options: ServerOptions<T, Unknown>): ServerPlugin;
  client(options: ClientOptions<T>): ClientPlugin;
  install(client: ClientLike, options: ClientOptions<T>): void;
  install<Unknown extends UnknownClients = "allow">(server: ServerLike, options: ServerOptions<T, Unknown>): void;
  clientSupport(server: ServerLike, ctx: RequestContext): Support<T["client"]>;
  serverSupport(client: ClientLike): Support<T["server"]>;
  withFallback<Enhanced, Plain>(
    server: ServerLike,
    ctx: RequestContext,
    branches: Branches<T["client"], Enhanced, Plain>,
  ): Enhanced | Plain;
  call<Name extends Requests<T["fromServer"]>>(
    server: ServerLike,
    method: Name,
    params: Part<T["fromServer"][Name], "params">,
    options?: CallOptions & { ctx?: RequestContext },
  ): Promise<Part<T["fromServer"][Name], "result">>;
  call<Name extends Requests<T["fromClient"]>>(
    client: ClientLike,
    method: Name,
    params: Part<T["fromClient"][Name], "params">,
    options?: CallOptions,
  ): Promise<Part<T["fromClient"][Name], "result">>;
  notify<Name extends Notifications<T["fromClient"]>>(
    client: ClientLike,
    method: Name,
    params: Part<T["fromClient"][Name], "params">,
  ): Promise<boolean>;
  notify<Name extends Notifications<T["fromServer"]>>(
    server: ServerLike,
    method: Name,
    params: Part<T["fromServer"][Name], "params">,
    ctx?: RequestContext,
  ): Promise<boolean>;
}
