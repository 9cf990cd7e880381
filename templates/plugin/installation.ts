import type { Support } from "../guards.js";
import type { Definition } from "./definition.js";
import type { Endpoint } from "./sdk.js";

/** One plugin on one server or client. */
export interface Installation {
  definition: Definition;
  endpoint: Endpoint;
  /** Whether a peer with this support is served. */
  admits(support: Support<unknown>): boolean;
}
