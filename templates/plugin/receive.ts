import type { Fields } from "../values.js";
import { findMethod, isSwitchedOn, otherSide } from "./definition.js";
import { isModern } from "./era.js";
import { notInRevision, switchedOff, unsupported } from "./errors.js";
import { admits, type Installation } from "./installation.js";
import { messageIssues, resultTypeOf, validParams, validResult } from "./messages.js";
import { revisionFor, revisionsOf } from "./revisions.js";
import { contextOf, type SdkContext, sideOf } from "./sdk.js";
import { notify } from "./send.js";
import { sharedList } from "./shared.js";
import { hasDeclared, peerSupport } from "./support.js";
import { onNotification, onRequest, type Receiver } from "./transport.js";

export type Handler = (params: Fields, context: object) => unknown;

/** One plugin's offer to handle a method. Two versions of an extension usually share their method names. */
interface Route {
  /** How well a message suits this plugin; the highest takes it, and the first of equals. */
  rank(params: Fields, ctx: SdkContext | undefined): number;
  receive: Receiver;
}

export function addHandler(installation: Installation, name: string, handler: Handler): void {
  const { definition, endpoint, options } = installation;
  const sender = otherSide(sideOf(endpoint));
  const isRequest = revisionsOf(definition).some((revision) => findMethod(revision, sender, name)?.result);
  const routes = sharedList<Route>(endpoint, `${isRequest ? "request" : "notification"} ${name}`);
  if (routes.length === 0) {
    const listen = isRequest ? onRequest : onNotification;
    listen(endpoint, name, (params, ctx) => bestRoute(routes, params, ctx).receive(params, ctx));
  }
  routes.push({
    rank(params, ctx) {
      const method = findMethod(revisionFor(definition, endpoint, ctx), sender, name);
      if (!method || !isSwitchedOn(method, options.settings)) return 0;
      if (!admits(installation, peerSupport(definition, endpoint, ctx))) return 0;
      return messageIssues(method.params, params).length > 0 ? 1 : 2;
    },
    receive: (params, ctx) => receive(installation, name, handler, params, ctx),
  });
}

function bestRoute(routes: Route[], params: Fields, ctx: SdkContext | undefined): Route {
  return routes.reduce((best, route) => (route.rank(params, ctx) > best.rank(params, ctx) ? route : best));
}

async function receive(
  installation: Installation,
  name: string,
  handler: Handler,
  params: Fields,
  ctx: SdkContext | undefined,
): Promise<unknown> {
  const { endpoint, options } = installation;
  const sender = otherSide(sideOf(endpoint));
  const definition = revisionFor(installation.definition, endpoint, ctx);
  const revision = definition.revision?.date;
  const method = findMethod(definition, sender, name);
  if (!method) throw notInRevision(name, revision);

  const support = peerSupport(definition, endpoint, ctx);
  const peer = support.status === "supported" ? support.settings : undefined;
  const isOn = isSwitchedOn(method, options.settings);
  const isAdmitted = admits(installation, support);
  if (!method.result) return isOn && isAdmitted && handler(validParams(definition, method, params), { peer, revision });

  if (!isOn) throw switchedOff(method, sideOf(endpoint));
  if (!isAdmitted) throw unsupported(definition, sender, support);
  const context = ctx && contextOf(ctx);
  const result = await handler(validParams(definition, method, params), {
    peer,
    revision,
    signal: context?.mcpReq.signal,
    notify: (other: string, params: unknown) => notify(definition, endpoint, other, params, ctx),
    ctx: context,
  });
  if (resultTypeOf(definition, name, result) && !hasDeclared(definition, sender, support)) {
    throw unsupported(definition, sender, support);
  }
  const checked = validResult(definition, name, method.result, result);
  if (!method.isCacheable || !isModern(endpoint)) return checked;
  return { ...checked, ttlMs: checked.ttlMs ?? 0, cacheScope: checked.cacheScope ?? "private" };
}
