import { otherSide, type Side } from "../../../model/declarations.js";
import type { MethodFact } from "../../facts.js";
import type { Section } from "../../markdown/outline.js";
import { titlesOf } from "../../prose/scope.js";
import { LONGEST_CLUE, withoutCode } from "../../prose/text.js";
import { EITHER_WAY, MAYBE_OUTSIDER, OUTSIDER, SENT_BY } from "../../words/messages.js";
import { CLIENT, HOST, SERVER } from "../../words/sides.js";

/** Who sends a method, and to whom. */
export type Route = Pick<MethodFact, "from" | "elsewhere" | "isOneEnded" | "isInherited">;

/** One end of a message. Unlike a side, it may stand outside the MCP connection. */
export interface Endpoint {
  name: string;
  role: Side | "outsider" | "maybe-outsider";
}

const ROLES = [
  ["server", SERVER],
  ["outsider", OUTSIDER],
  ["client", CLIENT],
  ["client", HOST],
  ["maybe-outsider", MAYBE_OUTSIDER],
] as const;

const INITIALS = new Map([
  ["C", "client"],
  ["S", "server"],
]);

/** Up to two words on either side of an arrow, or of the "to" in "client-to-server". */
const ARROW = /((?:\w+ )?\w+)(?: ?(→|⟶|➔|-{1,2}>|=>|←|<-{1,2}) ?|[ -]to[ -](?:the |an? )?)(?=(\w+(?: \w+)?))/g;

/** The endpoint that a few words name. */
export function endpointIn(text: string): Endpoint | undefined {
  for (const [role, words] of ROLES) {
    const found = words.find(text);
    if (found) return { role, name: text.slice(found.start, found.end).toLowerCase().replace(/s$/, "") };
  }
  return undefined;
}

export function routeBetween(sender: Endpoint | undefined, receiver: Endpoint | undefined): Route | undefined {
  if (sender?.role === receiver?.role && sender?.name === receiver?.name) return undefined;
  const roles = [sender?.role, receiver?.role];
  const isOneEnded = roles.includes(undefined) || undefined;
  const isOutside = roles.includes("outsider") || (roles.includes("maybe-outsider") && roles.includes("client"));
  if (isOutside && !roles.includes("server")) {
    return { elsewhere: { from: sender?.name ?? null, to: receiver?.name ?? null }, isOneEnded };
  }
  const [from, to] = roles.map((role) => (role === "client" || role === "server" ? role : undefined));
  if (from === to) return undefined;
  return { from: from ?? (to && otherSide(to)), isOneEnded };
}

/** The route that a label gives, as in "Client → Server" or "Sent by the server". */
export function routeInLabel(label: string): Route | undefined {
  const text = withoutCode(label.slice(0, LONGEST_CLUE));
  const routes = [...text.matchAll(ARROW)].flatMap(([, left = "", arrow = "", right = ""]) => {
    const [first, second] = [endpointAtEdge(left, -1), endpointAtEdge(right, 0)];
    if (!first || !second) return [];
    return (/^[←<]/.test(arrow) ? routeBetween(second, first) : routeBetween(first, second)) ?? [];
  });
  const [route] = routes;
  if (route) return routes.every(({ from }) => from === route.from) ? route : undefined;

  const sentBy = SENT_BY.find(text);
  const words = sentBy ? (text.slice(sentBy.end).match(/[\w↔⇄<>-]+/g) ?? []).slice(0, 5) : [];
  return senderIn(words.join(" "));
}

/** The route that a few words give by naming the sender and nobody else. */
export function senderIn(text: string): Route | undefined {
  const isEither = EITHER_WAY.areIn(text) || (CLIENT.areIn(text) && SERVER.areIn(text));
  return isEither ? undefined : routeBetween(endpointIn(text), undefined);
}

export function routeInHeadings(section: Section): Route | undefined {
  const route = titlesOf(section)
    .map(routeInLabel)
    .find((it) => it !== undefined);
  return route && { ...route, isInherited: true };
}

/** The word beside an arrow counts, unless it makes a longer name with its neighbour. */
function endpointAtEdge(words: string, edge: 0 | -1): Endpoint | undefined {
  if (OUTSIDER.include(words)) return endpointIn(words);
  const word = words.split(" ").at(edge) ?? "";
  return endpointIn(INITIALS.get(word) ?? word) ?? (edge === 0 && /^MCP /.test(words) ? endpointIn(words) : undefined);
}
