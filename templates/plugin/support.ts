import { checkSettings, type Side, type Support } from "../guards.js";
import { isFields, ownField } from "../values.js";
import type { Branches } from "./api/index.js";
import { type Definition, otherSide } from "./definition.js";
import { carriedCapabilities, hasSession } from "./era.js";
import { dateFor, revisionFor } from "./revisions.js";
import { advertises, type Endpoint, endpointOf, type SdkContext, sideOf } from "./sdk.js";

/** Read afresh each time: a modern client may declare something else with every request. */
export function peerSupport(
  definition: Definition,
  endpoint: Endpoint,
  ctx?: SdkContext,
  capabilities: unknown = peerCapabilities(endpoint, ctx),
): Support<unknown> {
  assertNotIgnored(definition.id, endpoint);
  const peer = otherSide(sideOf(endpoint));
  const revision = revisionFor(definition, endpoint, ctx);
  const date = dateFor(definition, endpoint, ctx);
  const support = checkSettings(capabilities, definition.id, revision[peer]);
  if (support.status === "absent") return support;
  if (date !== revision.revision?.date) {
    return unusable(`is for revision ${date}, as the protocol version says, and not for ${revision.revision?.date}`);
  }
  const missing = support.status === "supported" && missingRequirement(revision, peer, capabilities);
  return missing ? unusable(`is declared without ${missing}, which the extension requires`) : support;
}

function unusable(message: string): Support<never> {
  return { status: "invalid", issues: [{ message, path: [] }] };
}

function missingRequirement({ requires }: Definition, peer: Side, capabilities: unknown): string | undefined {
  const declared = isFields(capabilities) && capabilities.extensions;
  return requires.find(({ id, declaredBy }) => declaredBy.includes(peer) && ownField(declared, id) === undefined)?.id;
}

/** In a legacy session the handshake counts, whatever a request carries. */
function peerCapabilities(endpoint: Endpoint, ctx: SdkContext | undefined): unknown {
  if (sideOf(endpoint) === "client") return endpoint.getServerCapabilities?.();
  return hasSession(endpoint) ? endpoint.getClientCapabilities?.() : carriedCapabilities(ctx);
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

/** Whether `peer` is known to lack an extension that the spec has it declare. */
export function lacks({ declaredBy }: Definition, peer: Side, { status }: Support<unknown>): boolean {
  return declaredBy.includes(peer) && (status === "absent" || status === "invalid");
}

/** Whether `peer` has declared the extension, or the spec doesn't ask it to. */
export function hasDeclared({ declaredBy }: Definition, peer: Side, { status }: Support<unknown>): boolean {
  return status === "supported" || !declaredBy.includes(peer);
}
