import type { Side } from "../../guards.js";
import type { Signal } from "../../values.js";
import type { ClientLike, CommonContext, ServerLike } from "./context.js";
import type { Answer, At, Notifications, Types } from "./messages.js";

/** The second argument of a notification's handler. */
export interface NotificationContext<Peer> {
  /** The peer's validated settings. */
  peer: Peer;
  /** The date of the revision that this peer is held to, where several are published. */
  revision: string | undefined;
}

/** The second argument of a request's handler. */
export interface HandlerContext<Peer, Outgoing> extends NotificationContext<Peer> {
  /** Aborted when the peer cancels the request. */
  signal: Signal;
  /** Sends one of the extension's notifications along with this request. */
  notify<Name extends Notifications<Outgoing>>(method: Name, params: At<Outgoing[Name], "params">): Promise<boolean>;
  /** The SDK's own context. */
  ctx: CommonContext;
}

type Handlers<Incoming, Outgoing, Peer> = {
  [Name in keyof Incoming]: Incoming[Name] extends { result: unknown }
    ? (
        params: At<Incoming[Name], "params">,
        context: HandlerContext<Peer, Outgoing>,
      ) => Answer<At<Incoming[Name], "result">> | Promise<Answer<At<Incoming[Name], "result">>>
    : (params: At<Incoming[Name], "params">, context: NotificationContext<Peer>) => unknown;
};

/** An empty object type would accept any key, and so a misspelt or unknown method. */
type Offered<All, Mandatory> = [keyof All] extends [never]
  ? { [method: string]: never }
  : Partial<All> & Pick<All, Mandatory & keyof All>;

/** What to do with a client whose capabilities can't be known: a legacy one on stateless HTTP. */
export type UnknownClients = "allow" | "reject";

/** A side that needn't declare the extension may have no settings. */
type SettingsOf<T extends Types, S extends Side> = S extends T["undeclared"] ? T[S] | undefined : T[S];

type SettingsOption<T extends Types, S extends Side> = S extends T["undeclared"]
  ? { settings?: T[S] | undefined }
  : {
      /** What to advertise. Validated at once. */
      settings: T[S];
    };

/** `peer` is undefined for a client that was let through with unknown support. */
export type ServerHandlers<T extends Types, Unknown extends UnknownClients = "allow"> = Offered<
  Handlers<T["fromClient"], T["fromServer"], SettingsOf<T, "client"> | (Unknown extends "reject" ? never : undefined)>,
  T["mandatory"]
>;

export type ClientHandlers<T extends Types> = Offered<
  Handlers<T["fromServer"], T["fromClient"], SettingsOf<T, "server">>,
  never
>;

export type ServerOptions<T extends Types, Unknown extends UnknownClients = "allow"> = SettingsOption<T, "server"> & {
  /** Tools that run only for a client that is known to have the extension. They stay in `tools/list`. */
  requiredForTools?: readonly string[] | undefined;
  /**
   * By default, a client of unknown support may call the extension's methods, with `peer` undefined, but not the tools
   * in `requiredForTools`. `"allow"` lets it call both, and `"reject"` neither.
   */
  unknownClients?: Unknown | undefined;
} & ([T["mandatory"]] extends [never]
    ? { handlers?: ServerHandlers<T, NoInfer<Unknown>> | undefined }
    : { handlers: ServerHandlers<T, NoInfer<Unknown>> });

export type ClientOptions<T extends Types> = SettingsOption<T, "client"> & { handlers?: ClientHandlers<T> | undefined };

/** Goes in the `extensions` option of SDK 2.5 or later. One plugin can serve any number of instances. */
export interface Plugin<Target, Setup> {
  readonly id: string;
  setup(context: Setup): void;
  /** Does the same on an instance of any supported SDK, before it connects. */
  install(target: Target): void;
}

export type ServerPlugin = Plugin<ServerLike, { readonly mcp: object }>;
export type ClientPlugin = Plugin<ClientLike, { readonly client: object }>;

export interface CallOptions {
  /** Sends the request even if the peer didn't declare the extension. */
  assumeSupport?: boolean;
  signal?: Signal;
  /** In milliseconds. */
  timeout?: number;
  maxTotalTimeout?: number;
  resetTimeoutOnProgress?: boolean;
  onprogress?: (progress: { progress: number; total?: number | undefined; message?: string | undefined }) => void;
}

export interface CoreCallOptions<Other> extends CallOptions {
  /** The modules of the client's other extensions whose result types may answer this request too. */
  resultTypesOf?: readonly Other[];
}
