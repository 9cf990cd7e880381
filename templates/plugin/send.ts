import type { Side } from "../guards.js";
import type { Fields } from "../values.js";
import { type Definition, type MethodDefinition, methodFrom, otherSide } from "./definition.js";
import { unsupported } from "./errors.js";
import { validParams, validResult } from "./messages.js";
import { anything, endpointOf, isModern, type SdkContext, sideOf } from "./sdk.js";
import { lacks, peerSupport } from "./support.js";

export async function call(
  definition: Definition,
  sender: unknown,
  name: string,
  params: unknown,
  { ctx, ...options }: { ctx?: SdkContext } = {},
): Promise<Fields> {
  const endpoint = endpointOf(sender);
  const side = sideOf(endpoint);
  const method = methodToSend(definition, side, name, "call");
  const request = { method: name, params: validParams(method, params) };
  const support = peerSupport(definition, endpoint, ctx);
  if (side === "server" && (isModern(endpoint) || support.status === "unknown")) {
    throw new Error(
      `${name} would never be answered: a server can send requests only in a session opened with initialize, ` +
        "not on stateless HTTP or from protocol version 2026-07-28 on.",
    );
  }
  if (lacks(support)) throw unsupported(definition.id, otherSide(side), support);
  const send = ctx?.mcpReq?.send ?? ctx?.sendRequest ?? endpoint.request.bind(endpoint);
  return validResult(method, await send(request, anything(), options));
}

/** Resolves to false, having sent nothing, if the peer lacks the extension. */
export async function notify(
  definition: Definition,
  sender: unknown,
  name: string,
  params: unknown,
  ctx?: SdkContext,
): Promise<boolean> {
  const endpoint = endpointOf(sender);
  const side = sideOf(endpoint);
  const notification = { method: name, params: validParams(methodToSend(definition, side, name, "notify"), params) };
  const support = peerSupport(definition, endpoint, ctx);
  if (lacks(support)) return false;
  if (side === "server" && support.status === "unknown" && !ctx) {
    throw new Error(`Without a session, ${name} can only travel with a request: pass that request's ctx to notify().`);
  }
  await (ctx?.mcpReq?.notify ?? ctx?.sendNotification ?? endpoint.notification.bind(endpoint))(notification);
  return true;
}

function methodToSend(definition: Definition, sender: Side, name: string, using: "call" | "notify"): MethodDefinition {
  const method = methodFrom(definition, sender, name);
  const right = method.result ? "call" : "notify";
  if (using !== right) throw new TypeError(`Send ${name} with ${right}(), not ${using}().`);
  return method;
}
