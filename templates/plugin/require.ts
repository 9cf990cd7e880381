import { checkSettings, type Support } from "../guards.js";
import { unsupported } from "./errors.js";
import type { Installation } from "./installation.js";
import type { Message, Middleware, SdkContext } from "./sdk.js";
import { sharedList } from "./shared.js";
import { peerSupport } from "./support.js";

/**
 * What `fallback: reject` refuses. Not `server/discover`: it tells a client what it needs, and clients take its
 * failure for a version mismatch. Not `subscriptions/listen`, which the SDK answers before any plugin runs.
 */
const CORE_REQUESTS = [
  "initialize",
  "tools/list",
  "tools/call",
  "prompts/list",
  "prompts/get",
  "resources/list",
  "resources/templates/list",
  "resources/read",
  "resources/subscribe",
  "resources/unsubscribe",
  "completion/complete",
  "logging/setLevel",
];

/** Whether one version of an extension both covers a request and admits its client. */
type Vouches = (request: Message, ctx: SdkContext) => boolean;

/** Refuses the core requests that need the extension: all under `fallback: reject`, else calls of `tools`. */
export function requireExtension(
  { definition, endpoint, admits }: Installation,
  tools: readonly unknown[],
  use: (method: string, middleware: Middleware) => void,
): void {
  const { id, fallback } = definition;
  const covers = ({ method, params }: Message): boolean =>
    fallback === "reject" || (method === "tools/call" && tools.includes(params?.name));
  const supportFor = ({ method, params }: Message, ctx: SdkContext): Support<unknown> =>
    method === "initialize"
      ? checkSettings(params?.capabilities ?? {}, id, definition.client)
      : peerSupport(definition, endpoint, ctx);

  // A server that requires both `x` and `x-v2` is in the middle of a migration: either will do.
  const versions = sharedList<Vouches>(endpoint, `family ${id.replace(/-v[1-9]\d*$/, "")}`);
  versions.push((request, ctx) => covers(request) && admits(supportFor(request, ctx)));

  const guard: Middleware = (request, ctx, next) => {
    if (!covers(request) || versions.some((vouches) => vouches(request, ctx))) return next(request, ctx);
    throw unsupported(id, "client", supportFor(request, ctx));
  };
  if (fallback === "reject") for (const method of CORE_REQUESTS) use(method, guard);
  else if (tools.length > 0) use("tools/call", guard);
}
