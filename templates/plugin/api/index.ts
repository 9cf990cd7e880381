import type { Support } from "../../guards.js";
import type { Callable } from "../core/methods.js";
import type { ClientLike, RequestContext, ServerLike } from "./context.js";
import type {
  Added,
  At,
  CoreParams,
  CoreResult,
  ExtensionModule,
  Filler,
  Notifications,
  Requests,
  ResultOfModules,
  ResultTypeOf,
  ResultTypes,
  Types,
  WithoutResultType,
} from "./messages.js";
import type {
  CallOptions,
  ClientOptions,
  ClientPlugin,
  CoreCallOptions,
  ServerOptions,
  ServerPlugin,
  UnknownClients,
} from "./options.js";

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
  createResult<Method extends keyof T["core"], Name extends keyof ResultTypes<T, Method>>(
    method: Method,
    resultType: Name,
    fields: WithoutResultType<At<ResultTypes<T, Method>, Name>>,
  ): ResultTypeOf<T, Method, Name> & Filler<Method>;
  addedParams<Method extends keyof T["core"]>(ctx: RequestContext, method: Method): Partial<Added<T, Method, "params">>;
  call<Client extends ClientLike, Method extends Callable, Other extends ExtensionModule = never>(
    client: Client,
    method: Method,
    params: CoreParams<T, Client, Method>,
    options?: CoreCallOptions<Other>,
  ): Promise<CoreResult<T, Client, Method> | ResultOfModules<Other, Method>>;
  call<Name extends Requests<T["fromServer"]>>(
    server: ServerLike,
    method: Name,
    params: At<T["fromServer"][Name], "params">,
    options?: CallOptions & { ctx?: RequestContext },
  ): Promise<At<T["fromServer"][Name], "result">>;
  call<Name extends Requests<T["fromClient"]>>(
    client: ClientLike,
    method: Name,
    params: At<T["fromClient"][Name], "params">,
    options?: CallOptions,
  ): Promise<At<T["fromClient"][Name], "result">>;
  notify<Name extends Notifications<T["fromClient"]>>(
    client: ClientLike,
    method: Name,
    params: At<T["fromClient"][Name], "params">,
  ): Promise<boolean>;
  notify<Name extends Notifications<T["fromServer"]>>(
    server: ServerLike,
    method: Name,
    params: At<T["fromServer"][Name], "params">,
    ctx?: RequestContext,
  ): Promise<boolean>;
}
