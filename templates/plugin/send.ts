import type { Side } from "../guards.js";
import type { Fields } from "../values.js";
import type { ExtensionModule } from "./api/messages.js";
import type { CoreCallOptions } from "./api/options.js";
import { callCore } from "./core/call.js";
import { isCallable } from "./core/methods.js";
import {
  type Definition,
  findMethod,
  isSwitchedOn,
  type MethodDefinition,
  noSuchMethod,
  otherSide,
} from "./definition.js";
import { hasSession, withDeclaration } from "./era.js";
import { switchedOff, unsupported } from "./errors.js";
import { validParams, validResult } from "./messages.js";
import { revisionFor } from "./revisions.js";
import { contextOf, endpointOf, type SdkContext, sideOf } from "./sdk.js";
import { lacks, peerSupport } from "./support.js";
import { anything, keepResultType } from "./transport.js";

export async function call(
  spanned: Definition,
  sender: unknown,
  name: string,
  params: unknown,
  { ctx, assumeSupport, resultTypesOf = [], ...options }: CoreCallOptions<ExtensionModule> & { ctx?: SdkContext } = {},
): Promise<Fields> {
  const endpoint = endpointOf(sender);
  const side = sideOf(endpoint);
  const peer = otherSide(side);
  const definition = revisionFor(spanned, endpoint, ctx);
  const support = peerSupport(definition, endpoint, ctx);
  if (side === "client" && isCallable(name)) {
    const others = resultTypesOf.map(({ pluginDefinition }) => revisionFor(pluginDefinition, endpoint));
    return callCore([definition, ...others], endpoint, support, name, params, options);
  }

  const method = methodToSend(definition, side, name);
  if (!method.result) throw new TypeError(`Send ${name} with notify(), not call().`);
  const request = {
    method: name,
    params: withDeclaration(definition.id, endpoint, validParams(definition, method, params)),
  };
  if (side === "server" && !hasSession(endpoint)) {
    throw new Error(
      `${name} would never be answered: a server can send requests only in a session opened with initialize, ` +
        "not on stateless HTTP or from protocol version 2026-07-28 on.",
    );
  }
  const isAssumed = assumeSupport === true && support.status === "absent";
  if (lacks(definition, peer, support) && !isAssumed) throw unsupported(definition, peer, support);
  if (support.status === "supported" && !isSwitchedOn(method, support.settings)) throw switchedOff(method, peer);

  keepResultType(endpoint, name);
  const send = ctx ? contextOf(ctx).mcpReq.send : endpoint.request.bind(endpoint);
  return validResult(definition, name, method.result, await send(request, anything(), options));
}

/** Resolves to false, having sent nothing, if the peer lacks the extension or has the method switched off. */
export async function notify(
  spanned: Definition,
  sender: unknown,
  name: string,
  params: unknown,
  ctx?: SdkContext,
): Promise<boolean> {
  const endpoint = endpointOf(sender);
  const side = sideOf(endpoint);
  const definition = revisionFor(spanned, endpoint, ctx);
  const method = methodToSend(definition, side, name);
  if (method.result) throw new TypeError(`Send ${name} with call(), not notify().`);
  const notification = { method: name, params: validParams(definition, method, params) };
  const support = peerSupport(definition, endpoint, ctx);
  if (lacks(definition, otherSide(side), support)) return false;
  if (support.status === "supported" && !isSwitchedOn(method, support.settings)) return false;
  if (side === "server" && !ctx && !hasSession(endpoint)) {
    throw new Error(`Without a session, ${name} can only travel with a request: pass that request's ctx to notify().`);
  }
  await (ctx ? contextOf(ctx).mcpReq.notify(notification) : endpoint.notification(notification));
  return true;
}

function methodToSend(definition: Definition, sender: Side, name: string): MethodDefinition {
  const method = findMethod(definition, sender, name);
  if (!method) throw noSuchMethod(definition, sender, name);
  return method;
}
