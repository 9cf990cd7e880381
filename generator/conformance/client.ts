import { META } from "../core/meta.js";
import { ExtgenError } from "../model/error.js";
import { isJsonObject, type JsonObject } from "../model/json.js";
import { ERAS, type Era } from "./protocol.js";
import type { Connection, Reply, Responder, Target } from "./wire/connection.js";
import { connectHttp } from "./wire/http.js";
import { connectStdio } from "./wire/stdio.js";

export interface Exchange extends Reply {
  method: string;
  /** Without what the era adds to `_meta`. */
  params: JsonObject;
  /** It is the last page that was read of a list that goes on. */
  isCutOff?: boolean;
}

export interface Sending {
  /** Gives up on this request. The default is the end of the whole run. */
  signal?: AbortSignal;
  headers?: Record<string, string>;
}

/** One client, with its declaration, after its opening. */
export interface Client {
  era: Era;
  /** The extensions that it declares, with their settings. */
  declared: JsonObject;
  /** `initialize` or `server/discover`. */
  opening: Exchange;
  connection: Connection;
  ask(method: string, params: JsonObject, sending?: Sending): Promise<Exchange>;
  notify(method: string, params: JsonObject): Promise<void>;
}

const CLIENT_INFO = { name: "extgen", version: "1" };

/** Opens clients within a time limit, one at a time: two copies of a server may not be able to run at once. */
export class Dialer {
  readonly target: Target;
  /** For the whole run, in milliseconds. */
  readonly timeout: number;
  respond: Responder = () => undefined;
  readonly #overall: AbortSignal;
  readonly #end: number;
  #connection: Connection | undefined;
  #client: Client | undefined;
  #lastId = 0;

  constructor(target: Target, timeout: number) {
    this.target = target;
    this.timeout = timeout;
    this.#overall = AbortSignal.timeout(timeout);
    this.#end = performance.now() + timeout;
  }

  /** Keeps the connection where it can: a modern client may declare something else with each request. */
  async open(era: Era, declared: JsonObject): Promise<Client> {
    const last = this.#client;
    const isUsable = last?.era === era && !last.connection.hasEnded() && !last.opening.failure;
    if (isUsable && JSON.stringify(last.declared) === JSON.stringify(declared)) return last;
    if (!isUsable || era === "legacy") await this.close();
    const { target } = this;
    const respond: Responder = (method) => this.respond(method);
    this.#connection ??= "url" in target ? connectHttp(target, respond) : connectStdio(target, respond);
    this.#client = await this.#greet(this.#connection, era, declared);
    return this.#client;
  }

  async close(): Promise<void> {
    await this.#connection?.close();
    this.#connection = undefined;
    this.#client = undefined;
  }

  /** The limit for one call: a tenth of the whole run's time, so that a method that hangs doesn't end the run. */
  patience(): AbortSignal {
    return AbortSignal.timeout(Math.ceil(Math.min(this.timeout / 10, this.#timeLeft() + 1)));
  }

  /** Throws an `ExtgenError` once the time has run out. */
  checkTime(): void {
    if (!this.#overall.aborted && this.#timeLeft() > 0) return;
    throw new ExtgenError(
      `The server did not finish answering in ${this.timeout / 1000} s. Allow more with --timeout.`,
    );
  }

  #timeLeft(): number {
    return Math.max(this.#end - performance.now(), 0);
  }

  async #greet(connection: Connection, era: Era, declared: JsonObject): Promise<Client> {
    const capabilities: JsonObject = Object.keys(declared).length > 0 ? { extensions: declared } : {};
    const envelope = { [META.version]: ERAS.modern, [META.clientInfo]: CLIENT_INFO, [META.capabilities]: capabilities };
    const message = (method: string, params: JsonObject): JsonObject => {
      const _meta = { ...(isJsonObject(params._meta) && params._meta), ...envelope };
      return { jsonrpc: "2.0", method, params: era === "modern" ? { ...params, _meta } : params };
    };
    const ask: Client["ask"] = async (method, params, { signal = this.#overall, headers } = {}) => {
      const reply = await connection.send({ id: ++this.#lastId, ...message(method, params) }, signal, headers);
      return { method, params, ...reply };
    };
    const notify: Client["notify"] = async (method, params) => {
      await connection.send(message(method, params), this.#overall);
    };

    // An older server may never answer server/discover. Waiting for that must not use up the time.
    const halfOfTheRest = Math.ceil(this.#timeLeft() / 2);
    const opening = await (era === "modern"
      ? ask("server/discover", {}, { signal: AbortSignal.timeout(halfOfTheRest) })
      : ask("initialize", { protocolVersion: ERAS.legacy, capabilities, clientInfo: CLIENT_INFO }));
    if (opening.result && era === "legacy") await notify("notifications/initialized", {});
    return { era, declared, opening, connection, ask, notify };
  }
}
