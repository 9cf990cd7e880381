import type { Method } from "../../../model/declarations.js";
import { LONGEST_CLUE } from "../../prose/scope.js";
import * as words from "../../words/messages.js";
import { lastClause, type Mention, plainWords, withoutCode } from "../statements.js";
import { isKindOfMessage } from "./kind.js";
import { type Party, partyIn, type Route, routeBetween, routeInLabel } from "./route.js";

/** The most words between a verb and the method that it is about, as in "push status updates via `x`". */
const LONGEST_GAP = 3;

/** Who sends a method, by the sentence that names it. */
export function routeAround(
  { before, after }: Pick<Mention, "before" | "after">,
  kind: Method["kind"] | undefined,
): Route | undefined {
  // The commas in a list of names end no clause.
  const clause =
    withoutCode(before)
      .replace(/`,(?= (?:and |or )?(?:`|$))/g, "`")
      .split(/[;:|.]/)
      .at(-1) ?? "";
  const tokens = plainWords(clause);
  const position = tokens.findLastIndex((word, index) => isVerb(word, tokens[index - 1] ?? ""));
  const gap = tokens.slice(position + 1).filter((word) => !words.ARTICLE.include(word));
  const rest = withoutCode(after).split(/[,;.|]/)[0] ?? "";
  const verb = tokens[position] ?? "";
  const start = clause.lastIndexOf(verb);
  const isObject =
    gap.length <= LONGEST_GAP && !gap.some((word) => words.PREPOSITION.include(word)) && !clause.includes(",", start);
  if (position < 0 || !isObject) {
    return words.SENT_BY.areIn(plainWords(rest).slice(0, 5).join(" ")) ? routeInLabel(rest) : undefined;
  }
  // "Servers MUST NOT send `x`" may mean never. And "a `x` response" goes the other way.
  const isNegated =
    words.DENIES.areIn(tokens.slice(Math.max(0, position - 2), position).join(" ")) &&
    !words.PROVISO.areIn(`${clause} ${rest}`);
  if (isNegated || words.RESULT.include(plainWords(rest)[0] ?? "")) return undefined;

  const subject = subjectOf(clause.slice(0, start));
  if (words.SENDS.include(verb)) return routeBetween(subject, subject && partyAfterTo(rest));
  return words.IMPLEMENTS.include(verb) && kind === "notification" ? undefined : routeBetween(undefined, subject);
}

/** Who sends a request, by the sentence that leads up to it or to its reply, as in "The server returns:". */
export function routeInLead(lead: string, isReply: boolean): Route | undefined {
  const text = withoutCode(lead);
  const verbs = isReply ? [words.REPLIES] : [words.SENDS, words.ASKS];
  const [verb, second] = verbs.flatMap((list) => list.findAll(text));
  if (!verb || second || !text.endsWith(":") || words.DENIES.areIn(lastClause(text.slice(0, verb.start))))
    return undefined;
  const clause = lastClause(text.slice(0, verb.start));
  // In "the server sends the result, which the client asked for with:", the verb is not about this message.
  const object = text.slice(verb.end);
  const subject = object.includes(",") || (!isReply && words.RESULT.areIn(object)) ? undefined : subjectOf(clause);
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
function subjectOf(text: string): Party | undefined {
  for (const clause of text.split(",").reverse()) {
    const tokens = plainWords(clause).filter((word) => !words.ARTICLE.include(word));
    const parties = tokens.flatMap((word, index) =>
      words.PREPOSITION.include(tokens[index - 1] ?? "") ? [] : (partyIn(word) ?? []),
    );
    // In "the server lets the client send", the words alone don't tell whose verb it is.
    if (parties.length > 0) return parties.every(({ role }) => role === parties[0]?.role) ? parties[0] : undefined;
  }
  return undefined;
}

function partyAfterTo(text: string): Party | undefined {
  const [, name = ""] = /^(?: \w+)? to (?:the |an? |its |each )?(\w+)/.exec(text) ?? [];
  return partyIn(name);
}
