import type { Fields } from "../values.js";
import { type MethodDefinition, otherSide } from "./definition.js";
import { unsupported } from "./errors.js";
import type { Installation } from "./installation.js";
import { messageIssues, validParams, validResult } from "./messages.js";
import { onNotification, onRequest, type Receiver, type SdkContext, sideOf } from "./sdk.js";
import { notify } from "./send.js";
import { sharedList } from "./shared.js";
import { peerSupport } from "./support.js";

export type Handler = (params: Fields, context: object) => unknown;

/** One plugin's offer to handle a method. Two versions of an extension usually share their method names. */
interface Route {
  /** How well a message suits this plugin; the highest takes it, and the first of equals. */
  rank(params: Fields, ctx: SdkContext | undefined): number;
  receive: Receiver;
}

export function addHandler(installation: Installation, method: MethodDefinition, handler: Handler): void {
  const { definition, endpoint, admits } = installation;
  const routes = sharedList<Route>(endpoint, `${method.result ? "request" : "notification"} ${method.name}`);
  if (routes.length === 0) {
    const listen = method.result ? onRequest : onNotification;
    listen(endpoint, method.name, (params, ctx) => bestRoute(routes, params, ctx).receive(params, ctx));
  }
  routes.push({
    rank(params, ctx) {
      if (!admits(peerSupport(definition, endpoint, ctx))) return 0;
      return messageIssues(method, "params", params).length > 0 ? 1 : 2;
    },
    receive: (params, ctx) => receive(installation, method, handler, params, ctx),
  });
}

function bestRoute(routes: Route[], params: Fields, ctx: SdkContext | undefined): Route {
  return routes.reduce((best, route) => (route.rank(params, ctx) > best.rank(params, ctx) ? route : best));
}

async function receive(
  { definition, endpoint, admits }: Installation,
  method: MethodDefinition,
  handler: Handler,
  params: Fields,
  ctx: SdkContext | undefined,
): Promise<unknown> {
  const support = peerSupport(definition, endpoint, ctx);
  const peer = support.status === "supported" ? support.settings : undefined;
  if (!method.result) return admits(support) && handler(validParams(method, params), { peer });

  if (!admits(support)) throw unsupported(definition.id, otherSide(sideOf(endpoint)), support);
  const result = await handler(validParams(method, params), {
    peer,
    signal: ctx?.mcpReq?.signal ?? ctx?.signal,
    notify: (name: string, params: unknown) => notify(definition, endpoint, name, params, ctx),
    ctx,
  });
  return validResult(method, result);
}
