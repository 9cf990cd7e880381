import { otherSide, SIDES, type Side } from "../../model/declarations.js";
import { type Block, isBlock } from "../markdown/outline.js";
import { DECLARED, DECLARES, DECLARES_NOTHING } from "../words/declaring.js";
import { IF } from "../words/fields.js";
import { PREPOSITION } from "../words/messages.js";
import { CONFIGURATION, NEGOTIATION, SETTINGS } from "../words/settings.js";
import * as words from "../words/sides.js";
import type { Found } from "../words/words.js";
import { withSidesForRoles } from "./roles.js";
import { introOf, opensSection, titlesOf } from "./scope.js";
import { LONGEST_CLUE, withoutCode, withoutRemarks } from "./text.js";

export type Sides = readonly Side[];

/** A side that a text names, with the text around it. */
export interface Party extends Found {
  side: Side;
  isHost: boolean;
  before: string;
  after: string;
}

/** A sentence that is no longer than this is a label, such as "Client request:". */
const LONGEST_LABEL = 50;
/** No more than this stands between a side and its verb. */
const LONGEST_GAP = 30;
const LEADS_INTO_DECLARATION =
  /^( that| to| as an? \w+ (?:when|if) it)?(?: has| have| MUST)? (\w+)(?: this| the following)?:$/;
/** "That is the server's side", after an example. */
const SAYS_WHAT_IT_WAS = /^Th(?:is|at) is /;
const CLIENT_CAPABILITIES = /[cC]lient_?[cC]apabilities|\bparams\.capabilities/;
const SERVER_CAPABILITIES = /[sS]erver_?[cC]apabilities|[rR]esult\.capabilities/;

export function partiesIn(written: string): Party[] {
  // A name in code, such as `server/discover`, is no party.
  const text = written.replace(/`(\w+)`|`(capabilities)\.[^`]*`|`[^`]*`/g, (_, word, path) => word ?? path ?? "…");
  const found = (all: Found[], side: Side, isHost: boolean): Party[] =>
    all.map((it) => ({ ...it, side, isHost, before: text.slice(0, it.start), after: text.slice(it.end) }));
  return [
    ...found(words.CLIENT.findAll(text), "client", false),
    ...found(words.HOST.findAll(text), "client", true),
    ...found(words.SERVER.findAll(text), "server", false),
  ].sort((a, b) => a.start - b.start);
}

/** Whose capabilities a sentence speaks of, if it says. */
export function sidesInSentence(text: string): Sides | undefined {
  const silent = silentSideIn(text);
  if (silent) return [otherSide(silent)];
  const parties = partiesIn(text);
  const sender = declarerAmong(parties) ?? parties.find(sends);
  // A client may declare a "server-specific capability".
  const owns = (party: Party): boolean => isOwner(party) && !(sender && party.after.startsWith("-specific"));
  const owners = SIDES.filter((side) => parties.some((party) => party.side === side && owns(party)));
  if (namesBoth(text, parties) || (CLIENT_CAPABILITIES.test(text) && words.IN_RESPONSE.areIn(text))) return SIDES;
  if (owners.length > 0) return owners;
  if (sender && !sender.isHost) return [sender.side];
  // In "an interceptor host declares it in its initialize response", the message says more than the subject.
  const inMessage = sidesOfMessage(text);
  if (inMessage) return inMessage;
  if (sender) return [sender.side];
  const only = parties.length === 1 ? parties[0] : undefined;
  if (only && (inspects(only) || isOffered(only))) return [otherSide(only.side)];
  if (only && usesKey(only)) return [only.side];
  const isLabel = (/[:：]$/.test(text) ? withoutCode(text) : text).length < LONGEST_LABEL;
  return isLabel ? sidesInLabel(text) : soleSideIn(text);
}

/** The side in "Servers advertise nothing", or "hosts don't announce anything". */
export function silentSideIn(text: string): Side | undefined {
  const found = DECLARES_NOTHING.find(text);
  if (!found || IF.areIn(text)) return undefined;
  const party = partiesIn(text.slice(0, found.start)).at(-1);
  const gap = withoutRemarks(party?.after ?? "");
  const isSaidOfAll = party !== undefined && gap.length < LONGEST_GAP && !/\b(?:that|which|who)\b/.test(gap);
  return isSaidOfAll && (!found.entry.endsWith("anything") || /n['’o]t\b/.test(gap)) ? party.side : undefined;
}

/** The side whose message a sentence names, such as the answer to `initialize`. */
export function sidesOfMessage(text: string): Sides | undefined {
  const plain = text.replaceAll("`", "");
  const inResponse = words.IN_RESPONSE.areIn(plain) || SERVER_CAPABILITIES.test(plain);
  const inRequest = words.IN_REQUEST.areIn(plain) || CLIENT_CAPABILITIES.test(plain);
  return inResponse === inRequest ? undefined : [inResponse ? "server" : "client"];
}

/** The side that a heading, label, comment or cell names. In "Client to server" and "Desk → server", that is the sender. */
export function sidesInLabel(text: string): Sides | undefined {
  const parties = partiesIn(text);
  if (namesBoth(text, parties) || (words.BOTH.open(text) && !/^both are\b/i.test(text))) return SIDES;
  const [first] = parties;
  return first && [/\w ?(?:-+>|→) ?(?:\w+ )?$/.test(first.before) ? otherSide(first.side) : first.side];
}

/** The side that is all of a label or a cell, as in "Client:". */
export function sidesOfPartyAlone(text: string): Sides | undefined {
  const [party] = text.length < LONGEST_LABEL ? partiesIn(text) : [];
  return party?.before === "" && /^[:：]?$/.test(party.after) ? [party.side] : undefined;
}

/** The side in "servers only", "Client-side only." or "For servers:", but not in "the server only returns hits". */
export function soleSideIn(text: string): Sides | undefined {
  const sole = partiesIn(text).find(({ before, after }) => {
    const rest = words.ONLY.after(words.OWNED_QUALIFIERS.trimStart(after));
    const isLabel = /(?:^|[.(] ?)for $/i.test(before) && after.startsWith(":");
    return isLabel || (rest !== undefined && (after.startsWith("-") || !/^\w/.test(rest)));
  });
  return sole && [sole.side];
}

/** The side that the text around a table, list or fence gives it to. */
export function sidesAround(block: Block): Sides | undefined {
  const lead = introOf(block).map((text) => withSidesForRoles(text, block));
  const inHeading = sidesInHeadings(block);
  const inLast = sidesInSentence(lead.at(-1) ?? "");
  // "Client settings" speaks for what opens the section, even after a sentence on what the server does with them.
  const isLabelled = (lead.at(-1) ?? "").split(" ").length <= 3 && inLast !== undefined;
  if (inHeading?.length === 1 && namesHandshake(block.section.title) && opensSection(block) && !isLabelled) {
    return inHeading;
  }
  if (speaksOfEachSide(lead)) return SIDES;
  const inHindsight = SAYS_WHAT_IT_WAS.test(block.next?.text ?? "") && !lead.at(-1)?.endsWith(":") && sidesAfter(block);
  if (inHindsight) return inHindsight;
  const inEarlier = lead.map(sidesInSentence).findLast((sides) => sides !== undefined);
  return (
    inLast ??
    (inHeading?.length === 1
      ? inHeading
      : (inEarlier ?? inHeading ?? sidesAfter(block) ?? sidesOfList(block) ?? sidesOfRole(lead.at(-1) ?? "")))
  );
}

/** "A server lists it there. A client lists it here." Without a colon, neither sentence has what follows to itself. */
function speaksOfEachSide(lead: string[]): boolean {
  const [first, second] = lead.slice(-2).map((text) => (/[:：]$/.test(text) ? undefined : declarerOf(text)));
  return first !== undefined && second !== undefined && first !== second;
}

function declarerOf(sentence: string): Side | undefined {
  const [side, other] = DECLARED.areIn(sentence) ? (sidesInSentence(sentence) ?? []) : [];
  return other ? undefined : side;
}

/** The side of the role that a sentence or its heading names, as the document defines it or else as it mostly is. */
export function sidesByRole(sentence: string, block: Block): Sides | undefined {
  const [text, title] = [withSidesForRoles(sentence, block), withSidesForRoles(block.section.title, block)];
  const inText = text === sentence ? undefined : sidesInSentence(text);
  return inText ?? (title === block.section.title ? undefined : sidesInTitle(title)) ?? sidesOfRole(sentence);
}

/** The side that a role such as "provider" mostly is, if that role does the declaring. */
export function sidesOfRole(sentence: string): Sides | undefined {
  const text = withoutCode(sentence);
  const subject = text.slice(0, words.ADVERTISES.find(text)?.start ?? 0);
  const isAnswer = subject !== "" && words.ANSWERS.open(text.slice(subject.length));
  return sidesByLikelyRole(subject) ?? (isAnswer ? ["server"] : undefined);
}

/** The side that the roles in a subject mostly are. */
export function sidesByLikelyRole(subject: string): Sides | undefined {
  const roles = { client: words.CLIENT_ROLES, server: words.SERVER_ROLES };
  const sides = SIDES.filter((side) => roles[side].areIn(subject));
  if (sides.length === 0 && words.EITHER_ROLE.areIn(subject)) return SIDES;
  return sides.length === 1 ? sides : undefined;
}

/** "Servers MUST send this." A sentence that introduces something else says nothing of what is before it. */
function sidesAfter({ next }: Block): Sides | undefined {
  const text = isBlock(next, "paragraph") ? (next.sentences[0]?.text.slice(0, LONGEST_CLUE) ?? "") : "";
  const looksBack = /\b(?:this|these|above)\b/.test(text) || SAYS_WHAT_IT_WAS.test(text);
  return looksBack && !next?.text.endsWith(":") ? sidesInSentence(text) : undefined;
}

/** "A host does the following:" */
function sidesOfList({ within }: Block): Sides | undefined {
  const stem = (within && introOf(within.list).at(-1)) ?? "";
  const [party, other] = stem.endsWith(":") ? partiesIn(stem) : [];
  return party && !other ? [party.side] : undefined;
}

function sidesInHeadings(block: Block): Sides | undefined {
  const [own = "", outer = ""] = titlesOf(block.section).map((title) => withSidesForRoles(title, block));
  const inOuter = sidesInTitle(outer);
  // "Client and server negotiation" says nothing about any one section under it.
  return sidesInTitle(own) ?? (inOuter?.length === 1 || SETTINGS.areIn(outer) ? inOuter : undefined);
}

/** "Server Identity" and "Client Registration" are subjects, not sides. */
export function sidesInTitle(title: string): Sides | undefined {
  const [party] = partiesIn(title);
  if (!party) return undefined;
  const opens = words.ARTICLES.trimStart(party.before) === "";
  const standsAlone = !/^\w/.test(words.OWNED_QUALIFIERS.trimStart(party.after));
  if (namesHandshake(title)) return opens || standsAlone ? sidesInLabel(title) : undefined;
  return opens && (standsAlone || words.SIDE_TOPICS.areIn(title)) ? sidesInLabel(title) : undefined;
}

function namesHandshake(title: string): boolean {
  return SETTINGS.areIn(title) || NEGOTIATION.areIn(title) || CONFIGURATION.areIn(title);
}

export function namesBoth(text: string, parties: Party[]): boolean {
  const isJoinedToNext = ({ side, end }: Party, index: number): boolean => {
    const next = parties[index + 1];
    return next !== undefined && next.side !== side && words.AND.include(next.before.slice(end));
  };
  return words.BOTH_SIDES.areIn(text) || parties.some(isJoinedToNext);
}

function isOwner({ before, after, isHost }: Party): boolean {
  const owns = words.OWNED.open(words.OWNED_QUALIFIERS.trimStart(after)) || after.startsWith(" whose initialize");
  return !isHost && (owns || words.DECLARED_BY.close(words.ARTICLES.trimEnd(before)));
}

function sends({ after }: Party): boolean {
  const verb = words.ADVERTISES.find(after);
  return verb !== undefined && !words.INSPECTS.areIn(after.slice(0, verb.start));
}

/** In "The server pushes only if the client declares:", what follows is that of the party right before the last verb. */
function declarerAmong(parties: Party[]): Party | undefined {
  return parties.findLast(({ before, after }) => {
    const [, link = "", verb = ""] = LEADS_INTO_DECLARATION.exec(after) ?? [];
    const isObject = link === "" && PREPOSITION.close(words.ARTICLES.trimEnd(before));
    return DECLARES.include(verb) && !isObject;
  });
}

/** "A client checks for:" leads into what the other side declares. */
function inspects({ after }: Party): boolean {
  return (
    /[:：]$|\bcapabilities\b/.test(after) && words.INSPECTS.open(after.replace(/^ (?:can|may|must|should)\b/i, ""))
  );
}

/** So does "Oak offers this to every server". */
function isOffered({ before }: Party): boolean {
  return words.ADVERTISES.close(/^(.*) (?:it|this) to (?:\w+ )?$/.exec(before)?.[1] ?? "");
}

/** "A server MUST use the identifier as a key of `capabilities.extensions`." */
function usesKey({ after }: Party): boolean {
  return /^ (?:MUST |SHALL )?uses? .* capabilities\b/.test(after);
}
