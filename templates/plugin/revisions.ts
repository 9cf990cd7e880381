// Under the lifecycle policy, peers behave as the revision for the protocol version that they negotiated.
import type { Definition } from "./definition.js";
import { protocolVersionOf } from "./era.js";
import type { Endpoint, SdkContext } from "./sdk.js";

/** One definition that serves all of `revisions`, which come oldest first. */
export function spanning(revisions: [Definition, ...Definition[]]): Definition {
  return { ...(revisions.at(-1) ?? revisions[0]), revisions };
}

export function revisionsOf(definition: Definition): Definition[] {
  return definition.revisions ?? [definition];
}

/** The newest published revision that isn't newer than the connection's protocol version, else the oldest. */
export function dateFor({ revision }: Definition, endpoint: Endpoint, ctx?: SdkContext): string | undefined {
  if (!revision) return undefined;
  const version = protocolVersionOf(endpoint, ctx);
  return revision.published.filter((date) => date <= version).at(-1) ?? revision.published[0];
}

/** The definition that holds on this connection. */
export function revisionFor(definition: Definition, endpoint: Endpoint, ctx?: SdkContext): Definition {
  const date = dateFor(definition, endpoint, ctx);
  return definition.revisions?.find(({ revision }) => revision?.date === date) ?? definition;
}
