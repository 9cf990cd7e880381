// What a generated module imports. It binds each function to its definition and gives it the type in `Api`.
import type { Definition } from "./definition.js";

export { client, install, server } from "./create.js";
export type { Definition } from "./definition.js";
export { call, notify } from "./send.js";
export { clientSupport, serverSupport, withFallback } from "./support.js";
export type * from "./types.js";

export function bind<Bound>(run: (definition: Definition, ...args: never[]) => unknown, definition: Definition): Bound {
  return run.bind(undefined, definition) as Bound;
}
