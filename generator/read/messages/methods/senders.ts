import type { Method } from "../../../model/declarations.js";
import type { Mention } from "../../prose/statements.js";
import { LONGEST_CLUE, lastClause, plainWords, withoutCode } from "../../prose/text.js";
import * as words from "../../words/messages.js";
import { isKindOfMessage } from "./kind.js";
import { type Endpoint, endpointIn, type Route, routeBetween, routeInLabel } from "./route.js";

/** The most words between a verb and the method that it is about, as in "push status updates via `x`". */
const LONGEST_GAP = 3;

/** A verb of sending or receiving whose object is the method, with the text before it. */
interface Action {
  verb: string;
  lead: string;
}

/** Who sends a method, by the sentence that names it. */
export function routeAround(
  { before, after }: Pick<Mention, "before" | "after">,
  kind: Method["kind"] | undefined,
): Route | undefined {
  const [rest = ""] = withoutCode(after).split(/[,;.|]/);
  const following = plainWords(rest).slice(0, 5);
  const action = actionBefore(before);
  if (!action) return words.SENT_BY.areIn(following.join(" ")) ? routeInLabel(rest) : undefined;

  const { verb, lead } = action;
  // "Servers MUST NOT send `x`" may mean never. And "a `x` response" goes the other way.
  const isNever = words.DENIES.areIn(plainWords(lead).slice(-2).join(" ")) && !words.PROVISO.areIn(`${lead} ${rest}`);
  if (isNever || words.RESULT.include(following[0] ?? "")) return undefined;

  const subject = actorIn(lead);
  if (words.SENDS.include(verb)) return routeBetween(subject, subject && endpointAfter("to", rest));
  if (words.IMPLEMENTS.include(verb) && kind === "notification") return undefined;
  return routeBetween(subject && endpointAfter("from", rest), subject);
}

function actionBefore(before: string): Action | undefined {
  // The commas in a list of names end no clause.
  const text = withoutCode(before).replace(/`,(?= (?:and |or )?(?:`|$))/g, "`");
  const clause = text.split(/[;:|.]/).at(-1) ?? "";
  const verb = plainWords(clause).findLast((word, index, all) => isVerb(word, all[index - 1] ?? ""));
  if (verb === undefined) return undefined;
  const start = clause.lastIndexOf(verb);
  const between = clause.slice(start).replace(/^listens? for\b|^\p{L}+/u, "");
  const gap = plainWords(between).filter((word) => !words.ARTICLE.include(word));
  const isObject = gap.length <= LONGEST_GAP && !words.PREPOSITION.areIn(between) && !between.includes(",");
  return isObject ? { verb, lead: clause.slice(0, start) } : undefined;
}

/** Who sends a request, by the sentence that leads up to it or to its reply, as in "The server returns:". */
export function routeInLead(lead: string, isReply: boolean): Route | undefined {
  const text = withoutCode(lead);
  const verbs = isReply ? [words.REPLIES] : [words.SENDS, words.ASKS];
  const [verb, second] = verbs.flatMap((list) => list.findAll(text));
  if (!verb || second || !text.endsWith(":")) return undefined;
  const clause = lastClause(text.slice(0, verb.start));
  if (words.DENIES.areIn(clause)) return undefined;
  // In "the server sends the result, which the client asked for with:", the verb is not about this message.
  const object = text.slice(verb.end);
  const subject = object.includes(",") || (!isReply && words.RESULT.areIn(object)) ? undefined : actorIn(clause);
  return isReply ? routeBetween(undefined, subject) : routeBetween(subject, undefined);
}

/** Who sends the methods that a sentence leads up to, as in "Servers MUST implement these methods". */
export function routeForAll(sentence: string, kind: Method["kind"] | undefined): Route | undefined {
  const text = sentence.slice(0, LONGEST_CLUE);
  const these = words.THESE.findAll(text).at(-1);
  const isAboutMethods = these
    ? plainWords(text.slice(these.end)).slice(0, 3).some(isKindOfMessage)
    : text.endsWith(":");
  const route = isAboutMethods && routeAround({ before: text.slice(0, these?.start ?? -1), after: "" }, kind);
  return route ? { ...route, isInherited: true } : undefined;
}

function isVerb(word: string, previous: string): boolean {
  const isNoun = words.ARTICLE.include(previous) || words.TOOL.include(previous);
  return !isNoun && [words.SENDS, words.RECEIVES, words.IMPLEMENTS].some((list) => list.include(word));
}

/** The first party of the nearest clause that has one as its subject. */
function actorIn(text: string): Endpoint | undefined {
  for (const clause of text.split(",").reverse()) {
    const tokens = plainWords(clause).filter((word) => !words.ARTICLE.include(word));
    const parties = tokens.flatMap((word, index) =>
      words.PREPOSITION.include(tokens[index - 1] ?? "") ? [] : (endpointIn(word) ?? []),
    );
    // In "the server lets the client send", the words alone don't tell whose verb it is.
    if (parties.length > 0) return parties.every(({ role }) => role === parties[0]?.role) ? parties[0] : undefined;
  }
  return undefined;
}

/** The other end, in what follows a method's name: "… notifications from the server". */
function endpointAfter(preposition: "to" | "from", text: string): Endpoint | undefined {
  const [, word, name = ""] = /^(?: \w+)?? (to|from) (?:the |an? |its |each )?(\w+)/.exec(text) ?? [];
  return word === preposition ? endpointIn(name) : undefined;
}
