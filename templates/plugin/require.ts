import type { Support } from "../guards.js";
import { RECEIVED_BY } from "./core/methods.js";
import { familyOf } from "./definition.js";
import { unsupported } from "./errors.js";
import { admits, type Installation } from "./installation.js";
import type { Message, Middleware, SdkContext } from "./sdk.js";
import { sharedList } from "./shared.js";
import { peerSupport } from "./support.js";

/** Whether one version of an extension both covers a request and admits its client. */
type Vouches = (request: Message, ctx: SdkContext) => boolean;

/** Refuses the core requests that need the extension: all under `fallback: reject`, and calls of `requiredForTools`. */
export function requireExtension(installation: Installation): void {
  const { definition, endpoint, use } = installation;
  const { requiredForTools, unknownClients } = installation.options;
  const isMandatory = definition.fallback === "reject" && definition.declaredBy.includes("client");
  const callsListedTool = ({ method, params }: Message): boolean =>
    method === "tools/call" && requiredForTools.includes(params?.name);
  const covers = (request: Message): boolean => isMandatory || callsListedTool(request);

  const supportFor = ({ method, params }: Message, ctx: SdkContext): Support<unknown> =>
    peerSupport(definition, endpoint, ctx, method === "initialize" ? (params?.capabilities ?? {}) : undefined);
  const suffices = (request: Message, support: Support<unknown>): boolean => {
    if (!callsListedTool(request)) return admits(installation, support);
    // Any client can call a tool, so the call itself shows nothing of its support.
    return support.status === "supported" || (support.status === "unknown" && unknownClients === "allow");
  };

  // A server that requires both `x` and `x-v2` is in the middle of a migration: either will do.
  const versions = sharedList<Vouches>(endpoint, `family ${familyOf(definition)}`);
  versions.push((request, ctx) => covers(request) && suffices(request, supportFor(request, ctx)));

  const guard: Middleware = (request, ctx, next) => {
    if (!covers(request) || versions.some((vouches) => vouches(request, ctx))) return next(request, ctx);
    throw unsupported(definition, "client", supportFor(request, ctx));
  };
  if (isMandatory) for (const method of RECEIVED_BY.server) use(method, guard);
  else if (requiredForTools.length > 0) use("tools/call", guard);
}
