import type { Support } from "../guards.js";
import { type Definition, otherSide } from "./definition.js";
import type { Options } from "./options.js";
import { type Endpoint, type Middleware, sideOf } from "./sdk.js";
import { hasDeclared } from "./support.js";

/** One plugin on one server or client. */
export interface Installation {
  definition: Definition;
  options: Options;
  endpoint: Endpoint;
  /** Wraps the handler of a request that this side receives. */
  use(method: string, middleware: Middleware): void;
}

/** Whether a peer with this support may use the extension's own methods. */
export function admits({ definition, options, endpoint }: Installation, support: Support<unknown>): boolean {
  const peer = otherSide(sideOf(endpoint));
  const isExcused = peer === "client" && support.status === "unknown" && options.unknownClients !== "reject";
  return isExcused || hasDeclared(definition, peer, support);
}
