import { isMethodShaped } from "../../../core/methods.js";
import { isIdentifierShaped } from "../../identifier/shape.js";
import type { Block } from "../../markdown/outline.js";
import { declaringIn, EXTENSIONS_MAP, sidesOfSubject } from "../../prose/declaring.js";
import { isForeign } from "../../prose/language.js";
import { withSidesForRoles } from "../../prose/roles.js";
import {
  partiesIn,
  type Sides,
  sidesByLikelyRole,
  sidesInSentence,
  sidesOfMessage,
  sidesOfRole,
} from "../../prose/sides.js";
import { codeSpans, maskingCode, withoutCode } from "../../prose/text.js";
import { DECLARED, SOME, THE_ENTRY } from "../../words/declaring.js";
import { OTHER_PROTOCOL } from "../../words/messages.js";
import { ENTRY, HOLDS, NEGOTIATION, OTHER_OBJECTS, SETTINGS, SETTINGS_PARTS } from "../../words/settings.js";
import { ADVERTISES, ANSWERS, INSPECTS, OF_THE_SERVER } from "../../words/sides.js";
import type { Clause } from "./clauses.js";

/** How a clause starts to speak of what a party declares. */
export interface Opening {
  first: Clause;
  /** Undefined if the party is no known role. */
  sides: Sides | undefined;
  /** Whether the clause has a party at all. */
  hasSubject: boolean;
  /** What is said after the verb, or after the entry's name. */
  object: string;
  /** The clause names the extension or its entry. Without that, a party may as well be sending some message. */
  isOfEntry: boolean;
}

export interface Around {
  id: string;
  /** The opening before, in the same section. */
  last: Opening | undefined;
}

/** "The server's own", "its", or "the accompanying". */
const OWNER = /^(?:(.*)['’]s?|its|their|the|this|that|an?)(?: [\w-]+){0,2} $/i;
/** What follows "settings" where they are listed. */
const IS_MADE_OF = /^(?::|\(`|are\b|is `|is an object(?: with\b|:))/;
const KEY_OF_THE_MAP = /\[["'][\w.-]+\//;
const NOT_BEFORE_A_VERB = /(?:\b(?:an?|the)(?: `+)?|['’]s|`,) $/i;
const PRONOUN = /^(?:it|they)\b/i;
/** What is declared stands within this many characters of the verb. */
const REACH = 40;

export function openingOf(clause: Clause, around: Around): Opening | undefined {
  if (SOME.open(clause.text) || OTHER_PROTOCOL.open(clause.text)) return undefined;
  const isAnchor = namesItsPlace(clause.text, around.id);
  if (!isAnchor && leavesTheEntry(clause.text, around.id)) return undefined;
  const byEntry = ofEntry(clause, around);
  const byVerb = ofVerb(clause, around, isAnchor);
  const earlier = (byVerb?.object.length ?? -1) > (byEntry?.object.length ?? -1) ? byVerb : byEntry;
  return earlier ?? ofForeignText(clause, around) ?? (isAnchor ? ofPlace(clause) : undefined);
}

/** Whether a text says that the extension stands among capabilities. */
export function namesItsPlace(text: string, id: string): boolean {
  const namesMap = EXTENSIONS_MAP.test(text);
  const namesCapabilities = /capabilit/i.test(text);
  if (text.includes(id)) return namesMap || namesCapabilities;
  const isOfNoOther = namesMap && !KEY_OF_THE_MAP.test(text) && !codeSpans(text).some(isIdentifierShaped);
  return isOfNoOther || (namesCapabilities && THE_ENTRY.areIn(text));
}

/** Whether a clause turns to a message, a key or another extension. */
export function leavesTheEntry(text: string, id: string): boolean {
  const isOther = (code: string): boolean =>
    code.includes("_meta")
      ? !/capabilities/i.test(code)
      : isMethodShaped(code) && code !== id && !OF_THE_SERVER.include(code);
  return OTHER_OBJECTS.areIn(maskingCode(text)) || codeSpans(text).some(isOther);
}

/** "The server's entry has…", or "Its value is…". */
function ofEntry(first: Clause, { last }: Around): Opening | undefined {
  const { text, block } = first;
  const plain = maskingCode(text);
  const noun = SETTINGS.find(plain) ?? ENTRY.find(plain);
  if (!noun) return undefined;
  const owner = plain.slice(0, noun.start);
  const object = SETTINGS_PARTS.trimStart(text.slice(noun.end)).replace(/^(?:that|which|MUST|also) /, "");
  if (SETTINGS.areIn(plain) && (HOLDS.open(object) || IS_MADE_OF.test(object))) {
    const sides = sidesOfOwner(owner, block) ?? last?.sides ?? sidesInSentence(text);
    return {
      first,
      sides,
      hasSubject: false,
      object: object.replace(/^(?:are|is)\b|^\((`[^()]*)\).*/, "$1"),
      isOfEntry: true,
    };
  }
  const [isOwner, name] = OWNER.exec(owner) ?? [];
  const isElsewhere = /^(?:in|of|for) /.test(object) && !/capabilit|extension/i.test(object);
  if (!isOwner || isElsewhere || [ADVERTISES, INSPECTS].some((verbs) => verbs.areIn(owner))) return undefined;
  const sides = sidesOfOwner(owner, block);
  if (sides || name !== undefined) return { first, sides, hasSubject: true, object, isOfEntry: true };
  const isAtHand = last !== undefined && (last.first.block === block || SETTINGS.areIn(plain));
  return isAtHand ? { first, sides: last.sides, hasSubject: last.hasSubject, object, isOfEntry: true } : undefined;
}

/** "The server lists it with…", or "Oak answers with…". */
function ofVerb(first: Clause, { id, last }: Around, isAnchor: boolean): Opening | undefined {
  const { text, block } = first;
  const plain = maskingCode(text);
  // "A list" and "a `b` list" are nouns, and "`b`, listing…" explains a name.
  const verb = ADVERTISES.findAll(plain).find(({ start }) => !NOT_BEFORE_A_VERB.test(plain.slice(0, start)));
  if (!verb) return undefined;
  const [subject, object] = [text.slice(0, verb.start), text.slice(verb.end)];
  if (INSPECTS.areIn(withoutCode(subject)) || SOME.areIn(subject) || /n['’]t $/.test(subject)) return undefined;
  const isAtHand = last?.first.block === block;
  const namesEntry =
    object.includes(id) ||
    /^ it\b/.test(object) ||
    DECLARED.areIn(maskingCode(object).slice(0, REACH)) ||
    THE_ENTRY.areIn(plain);
  const isOfEntry = isAnchor || namesEntry || (isAtHand && ANSWERS.open(text.slice(verb.start)));
  if (PRONOUN.test(subject)) {
    const meant = isAtHand ? last : undefined;
    const sides = sidesOfCapabilities(text) ?? sidesOfMessage(text) ?? meant?.sides;
    return {
      first,
      object,
      sides,
      hasSubject: meant?.hasSubject ?? false,
      isOfEntry: isOfEntry || (meant?.isOfEntry ?? false),
    };
  }
  const said = declaringIn(text, block);
  if (!said && !isOfEntry) return undefined;
  const sides =
    said?.sides ??
    sidesOfSubject(subject, block) ??
    sidesOfMessage(text) ??
    sidesOfRole(text) ??
    sidesOfCapabilities(text);
  return { first, sides, hasSubject: true, object, isOfEntry };
}

/** Where the verbs aren't known, the side that a sentence starts with is taken for the one that declares. */
function ofForeignText(first: Clause, { last }: Around): Opening | undefined {
  const [before = ""] = first.text.split("`");
  const isOnTopic =
    last?.first.block === first.block || [NEGOTIATION, SETTINGS].some((words) => words.areIn(first.text));
  const [party] = isOnTopic && isForeign(before, first.block) ? partiesIn(withSidesForRoles(before, first.block)) : [];
  return party && { first, sides: [party.side], hasSubject: true, object: first.text, isOfEntry: false };
}

/** "It is an entry of the client's `capabilities.extensions`." */
function ofPlace(first: Clause): Opening | undefined {
  const { text, block } = first;
  if (SOME.areIn(text) || INSPECTS.areIn(text)) return undefined;
  const sides = sidesInSentence(withSidesForRoles(text, block));
  return { first, sides, hasSubject: THE_ENTRY.areIn(text), object: text, isOfEntry: true };
}

/** "… among its client capabilities". */
function sidesOfCapabilities(text: string): Sides | undefined {
  return /\b(?:client|server) capabilit/.test(text) ? sidesInSentence(text) : undefined;
}

function sidesOfOwner(owner: string, block: Block): Sides | undefined {
  return sidesOfSubject(owner, block) ?? sidesByLikelyRole(owner);
}
