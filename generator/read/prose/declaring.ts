import { EXTENSION_MAP } from "../../core/capabilities.js";
import { isMethodShaped } from "../../core/methods.js";
import { SIDES } from "../../model/declarations.js";
import { type Block, isBlock } from "../markdown/outline.js";
import { oncePer } from "../remember.js";
import { DECLARED, DECLARES, SOME } from "../words/declaring.js";
import { OTHER_OBJECTS } from "../words/settings.js";
import { ADVERTISES, INSPECTS, OF_THE_SERVER } from "../words/sides.js";
import { withSidesForRoles } from "./roles.js";
import { isAboutNegotiation } from "./scope.js";
import { namesBoth, partiesIn, type Sides, sidesOfMessage, sidesOfRole } from "./sides.js";
import { codeSpans, LONGEST_CLUE, maskingCode } from "./text.js";

/** `capabilities.extensions`, or `extensions` in a code span. */
export const EXTENSIONS_MAP: RegExp = new RegExp(`[\\w\\]]\\.${EXTENSION_MAP}\\b|\`${EXTENSION_MAP}[\`[]`);
/** An example or a program that fills in that map, in any language. */
export const MAP_IN_CODE: RegExp = new RegExp(String.raw`cap(?:abilitie)?s\b[^]{0,200}?\b${EXTENSION_MAP}\b`, "i");
/** What is declared stands within this many characters of the verb. */
const REACH = 80;
/** "Both advertise it", or "Both capability objects include it". */
const OF_BOTH = /^both (?:$|.*\bcapabilit)/i;
const BLOCKS_IN_REACH = 6;
/** What is published "at a stable URL" is no capability. */
const ON_THE_WEB = /\bat (?:[\w-]+ ){1,2}URL\b/;

/** A sentence in which someone puts something among its capabilities. */
export interface Declaring {
  /** Undefined if the subject is no known role. */
  sides: Sides | undefined;
  /** What follows the verb. */
  object: string;
}

export function declaringIn(sentence: string, block: Block): Declaring | undefined {
  const text = sentence.slice(0, LONGEST_CLUE);
  const verb = ADVERTISES.find(maskingCode(text));
  if (!verb) return undefined;
  const [subject, object] = [text.slice(0, verb.start), text.slice(verb.end)];
  if (INSPECTS.areIn(maskingCode(subject)) || SOME.areIn(subject) || isOfOtherMessage(text)) return undefined;
  const saysWhat = DECLARES.open(text.slice(verb.start)) && DECLARED.areIn(object.slice(0, REACH));
  const sides = sidesOfSubject(subject, block) ?? sidesOfRole(text) ?? sidesOfMessage(text);
  // Of an unknown subject, only the paragraph itself can tell that it is declaring anything.
  const isOnTopic = sides ? isByTheHandshake(block) : namesExtensionsMap(block);
  return saysWhat || isOnTopic ? { sides, object } : undefined;
}

/** The side that the words before a verb name. */
export function sidesOfSubject(written: string, block: Block): Sides | undefined {
  const subject = withSidesForRoles(maskingCode(written), block);
  const parties = partiesIn(subject);
  if (namesBoth(subject, parties) || (parties.length === 0 && OF_BOTH.test(subject))) return SIDES;
  // In "the host asks each server that declares it", the verb is the last party's.
  const party = parties.find(({ after }) => /^ (?:that |which )?$/.test(after)) ?? parties[0];
  return party && [party.side];
}

function isOfOtherMessage(text: string): boolean {
  const namesMethod = (code: string): boolean => /^[^.]*$/.test(code) && isMethodShaped(code);
  return (
    OTHER_OBJECTS.areIn(maskingCode(text)) ||
    ON_THE_WEB.test(text) ||
    codeSpans(text).some((it) => it === "_meta" || (namesMethod(it) && !OF_THE_SERVER.include(it)))
  );
}

/** A block in the section on negotiation, or one that stands shortly after the map of extensions is named. */
export function isByTheHandshake(block: Block): boolean {
  let near: Block | undefined = block;
  for (let left = BLOCKS_IN_REACH; left > 0 && near?.section === block.section; left--, near = near.previous) {
    if (namesExtensionsMap(near)) return true;
  }
  return isAboutNegotiation(block.section);
}

const namesExtensionsMap = oncePer((block: Block): boolean => {
  // Where capabilities travel in `_meta`, any request may show them.
  if (isBlock(block, "code") && MAP_IN_CODE.test(block.node.value) && !block.node.value.includes("_meta")) return true;
  const { sentences = [] } = (block.text === "" ? block.previous : block) ?? {};
  return sentences.some(({ text }) => EXTENSIONS_MAP.test(text));
});
