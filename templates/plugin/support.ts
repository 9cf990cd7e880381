import { checkSettings, type Support } from "../guards.js";
import { type Definition, otherSide } from "./definition.js";
import { advertises, type Endpoint, endpointOf, isModern, type SdkContext, sideOf } from "./sdk.js";
import type { Branches } from "./types.js";

/** Read afresh each time: a modern client may declare something else with every request. */
export function peerSupport(definition: Definition, endpoint: Endpoint, ctx?: SdkContext): Support<unknown> {
  assertNotIgnored(definition.id, endpoint);
  return checkSettings(peerCapabilities(endpoint, ctx), definition.id, definition[otherSide(sideOf(endpoint))]);
}

/** The era picks the source. A legacy request may carry the modern key too, where it means nothing. */
function peerCapabilities(endpoint: Endpoint, ctx: SdkContext | undefined): unknown {
  if (sideOf(endpoint) === "client") return endpoint.getServerCapabilities?.();
  if (isModern(endpoint)) return ctx?.mcpReq?.envelope?.["io.modelcontextprotocol/clientCapabilities"];
  return endpoint.getClientCapabilities?.();
}

/** An SDK without the `extensions` option never calls the plugin, but it keeps the options that it was given. */
function assertNotIgnored(id: string, endpoint: Endpoint): void {
  const given = endpoint._options?.extensions;
  if (!Array.isArray(given) || advertises(endpoint, id) || !given.some((plugin) => plugin?.id === id)) return;
  throw new Error(
    `The plugin for ${id} was passed in the "extensions" option, which this SDK ignored: only McpServer and Client ` +
      `of version 2.5 or later read it. Call install(${sideOf(endpoint)}, options) instead.`,
  );
}

export function clientSupport(definition: Definition, server: unknown, ctx: SdkContext): Support<unknown> {
  return peerSupport(definition, endpointOf(server, "server"), ctx);
}

export function serverSupport(definition: Definition, client: unknown): Support<unknown> {
  return peerSupport(definition, endpointOf(client, "client"));
}

export function withFallback(
  definition: Definition,
  server: unknown,
  ctx: SdkContext,
  branches: Branches<unknown, unknown, unknown>,
): unknown {
  const support = clientSupport(definition, server, ctx);
  return support.status === "supported" ? branches.enhanced(support.settings) : branches.plain(support);
}

export function lacks({ status }: Support<unknown>): boolean {
  return status === "absent" || status === "invalid";
}
