// What a generated module imports. It binds each function to its definition and gives it the type in `Api`.

export type * from "./api/context.js";
export type * from "./api/index.js";
export type * from "./api/messages.js";
export type * from "./api/options.js";
export type { Callable } from "./core/methods.js";
export { createResult } from "./core/results.js";
export { addedParams } from "./core/watch.js";
export { client, install, server } from "./create.js";
export type { Definition } from "./definition.js";
export { spanning } from "./revisions.js";
export { call, notify } from "./send.js";
export { clientSupport, serverSupport, withFallback } from "./support.js";
