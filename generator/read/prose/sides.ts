import { SIDES, type Side } from "../../model/declarations.js";
import type { Block } from "../markdown/outline.js";
import { leadOf, titlesOf } from "./scope.js";

export type Sides = readonly Side[];

const BOTH =
  /\b(?:clients?|hosts?) ?(?:and|or|&|\/|<>|↔) ?(?:the |a )?servers?\b|\bservers? ?(?:and|or|&|\/) ?(?:the |a )?clients?\b|\b(?:both|each|either) (?:sides?|peers?|part(?:y|ies)|ends?)\b/i;
const OWNER =
  /\b(client|server)(?:s['’]?|['’]s)?[ -]?(?:side |own |per-request |`?extensions?`? |extension-specific )*(?:capabilit|setting|declaration|advertisement)|\b(?:by|from) (?:the |a )?(client|server)s?\b/gi;
const SUBJECT =
  /\b(client|host|server)s?\b(?:(?!\b(?:checks?|reads?|discovers?|learns?|sees?|receives?)\b).){0,160}?\b(?:advertis|declar|announc|includ|send|signal|indicat|lists?\b|offer|respond|repl[iy]|answer|return|opts?\b|sets?\b|provid|suppl)/i;
const IN_RESPONSE = /(?:initialize|initialization|discover)`? ?(?:response|result)|`server\/discover`/i;
const IN_REQUEST = /(?:initialize|initialization)`? ?request|per-request/i;

/** Whose capabilities a sentence speaks of, if it says. */
export function sidesInSentence(text: string): Sides | undefined {
  const owners = new Set([...text.matchAll(OWNER)].map((match) => sideNamed(match[1] ?? match[2] ?? "")));
  if (BOTH.test(text) || owners.size === 2) return SIDES;
  if (owners.size === 1) return [...owners];
  // In "an interceptor host declares it in its initialize response", the message says more than the subject.
  const [, subject] = SUBJECT.exec(text.replace(/`[^`]*`/g, "")) ?? [];
  if (subject && !/host/i.test(subject)) return [sideNamed(subject)];
  if (IN_RESPONSE.test(text) !== IN_REQUEST.test(text)) return IN_RESPONSE.test(text) ? ["server"] : ["client"];
  if (subject) return ["client"];
  return text.length < 50 ? sidesInLabel(text) : undefined;
}

/** The side that a heading, label, comment or cell names. In "Client to server", that is the first. */
export function sidesInLabel(text: string): Sides | undefined {
  if (BOTH.test(text) || /^both\b/i.test(text)) return SIDES;
  const [, name] = /\b(client|host|server)s?\b/i.exec(text) ?? [];
  return name ? [sideNamed(name)] : undefined;
}

export function sidesInLead(block: Block): Sides | undefined {
  return leadOf(block)
    .map(sidesInSentence)
    .findLast((sides) => sides !== undefined);
}

export function sidesInHeadings({ section }: Block): Sides | undefined {
  // "Server Identity" and "Client Registration" are subjects, not sides.
  const namesSide =
    /^(?:for )?(?:the |mcp )?(?:client|host|server)s?(?: ?\W|$|[- ]side|.*(?:capabilit|setting|declar|advertis|support|discover|behavio|requirement|negotiat))/i;
  const title = titlesOf(section)
    .slice(0, 2)
    // "Client and server negotiation" says nothing about any one section under it.
    .find((title, index) => namesSide.test(title) && (index === 0 || !BOTH.test(title) || /setting/i.test(title)));
  return title === undefined ? undefined : sidesInLabel(title);
}

function sideNamed(word: string): Side {
  return /server/i.test(word) ? "server" : "client";
}
