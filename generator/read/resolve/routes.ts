import { namespaceOf } from "../../core/methods.js";
import type { Method } from "../../model/declarations.js";
import { compareText } from "../../model/json.js";
import type { MethodFact } from "../facts.js";
import { CLIENT, HOST } from "../words/sides.js";
import { isWrittenOut, rankOf } from "./precedence.js";

export type Route = Pick<Method, "from" | "elsewhere">;

/** The namespaces whose methods, as far as both ends of any are named, all stay off the MCP connection. */
export function namespacesElsewhere(facts: MethodFact[]): Set<string> {
  const whole = facts.filter((fact) => hasRoute(fact) && !fact.isOneEnded && !isWrittenOut(fact));
  const crossing = new Set(whole.flatMap(({ name, elsewhere }) => (elsewhere ? [] : namespaceOf(name))));
  return new Set(whole.map(({ name }) => namespaceOf(name)).filter((namespace) => !crossing.has(namespace)));
}

/**
 * Who sends a method. What the author wrote out counts first, then what names both ends, then what names one. Where
 * the documents name both sides as senders, either may send it.
 */
export function routeOf(ranked: MethodFact[], elsewhereIn: ReadonlySet<string>): Route | undefined {
  const ownSenders = new Set(ranked.flatMap((fact) => (fact.isInherited ? [] : (senderOf(fact) ?? []))));
  const isMisfiled = (fact: MethodFact): boolean =>
    fact.isInherited === true && ownSenders.size > 0 && !ownSenders.has(senderOf(fact) ?? "");
  const routed = ranked.filter((fact) => hasRoute(fact) && !isMisfiled(fact));
  const written = routed.find(isWrittenOut);
  if (written) return { from: written.elsewhere ? null : (written.from ?? null), elsewhere: written.elsewhere ?? null };

  const whole = routed.filter(({ isOneEnded }) => !isOneEnded);
  const telling = whole.length > 0 ? whole : routed;
  const senders = new Set(telling.flatMap(({ from }) => from ?? []));
  const [outside] = telling
    .filter(({ elsewhere }) => elsewhere)
    .sort((a, b) => rankOf(a) - rankOf(b) || compareText(JSON.stringify(a.elsewhere), JSON.stringify(b.elsewhere)));
  // "The host sends it" doesn't say to whom. Then its fellows in the namespace tell.
  const crosses = whole.length > 0 ? senders.size > 0 : senders.has("server") || ranked.some(isWrittenOut);
  if (!crosses && (outside || elsewhereIn.has(namespaceOf(ranked[0]?.name ?? "")))) {
    return { from: null, elsewhere: outside?.elsewhere ?? { from: null, to: null } };
  }
  const [from] = senders;
  return from && { from: senders.size === 1 ? from : null, elsewhere: null };
}

/** Parties outside MCP go by many names, so they count as one. */
function senderOf({ from, elsewhere }: MethodFact): string | undefined {
  if (!elsewhere?.from) return from;
  return HOST.include(elsewhere.from) || CLIENT.include(elsewhere.from) ? "client" : "outsider";
}

function hasRoute({ from, elsewhere }: MethodFact): boolean {
  return from !== undefined || elsewhere !== undefined;
}
