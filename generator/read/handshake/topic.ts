import type { Side } from "../../model/declarations.js";
import { isCoreCapability } from "../examples/capabilities.js";
import { type Block, isBlock } from "../markdown/outline.js";
import type { Page } from "../page.js";
import { declaringIn, EXTENSIONS_MAP } from "../prose/declaring.js";
import { withSidesForRoles } from "../prose/roles.js";
import { introOf, isAboutNegotiation, isHypothetical, opensSection } from "../prose/scope.js";
import { partiesIn, sidesAround, sidesInTitle } from "../prose/sides.js";
import { codeSpans, LONGEST_CLUE, withoutRemarks } from "../prose/text.js";
import { oncePer } from "../remember.js";
import { DECLARES } from "../words/declaring.js";
import { EXTENSION } from "../words/identifier.js";
import {
  CAPABILITY,
  CONFIGURATION,
  ENTRY,
  NONE,
  OTHER_OBJECTS,
  SETTINGS,
  SETTINGS_HINTS,
  SETTINGS_OWNERS,
  SETTINGS_PARTS,
  VALUE,
} from "../words/settings.js";
import { ARTICLES, OWNED_QUALIFIERS } from "../words/sides.js";
import type { Evidence } from "./evidence.js";

/** "No … settings" has at most this many words before its noun. */
const DENIAL_WORDS = 5;

export const EMPTY: RegExp = /\bempty (?:\w+ )?object\b|\{\}`/;

/** What stands above a table, list or fence. */
interface Above {
  title: string;
  intro: string[];
  /** The sentence that introduces it. */
  lead: string;
  /** It is the first under its heading. */
  isFirst: boolean;
  /** And that heading announces settings. */
  isTitled: boolean;
  isDenied: boolean;
  isInNegotiation: boolean;
  isUnderOtherLabel: boolean;
  /** The text before it says that the extension stands in `capabilities.extensions`, and turns to nothing else. */
  followsDeclaration: boolean;
  /** All that introduces it is a party's name, or a sentence in which that party declares it. */
  isUnderParty: boolean;
  /** An example shows the fields of the side that it is given to, or of any side if it is given to none. */
  isSideShown: boolean;
}

/** Whether the fields that a table, list or fence gives are the extension's settings. */
export function describesSettings(evidence: Evidence, block: Block, names: string[]): boolean {
  const { title } = block.section;
  const intro = introOf(block);
  const lead = leadAmong(intro, names);
  const [isFirst, isDenied] = [opensSection(block), intro.some(deniesSettings)];
  const isTitledOutright = isFirst && namesSettings(title);
  const isTitled = isTitledOutright || (isFirst && !isDenied && isTitledForSide(evidence, block, names));
  // "The error has:" beats a heading that only implies settings. A mere remark on errors doesn't.
  const outranksLead = isTitledOutright || (isTitled && !lead.endsWith(":"));
  if (OTHER_OBJECTS.areIn(lead) && !hintsAtSettings(lead) && !outranksLead) return false;
  const followsDeclaration = isAfterDeclaration(block, lead);
  const above = {
    title,
    intro,
    lead,
    isFirst,
    isTitled,
    isDenied,
    followsDeclaration,
    isUnderParty:
      isPartyAlone(withSidesForRoles(lead, block)) || isDeclaration(lead, block) || labelsCapabilities(lead, names),
    isSideShown: evidence.showsFieldsOfAny(sidesAround(block)),
    isInNegotiation: evidence.isInNegotiation(block),
    isUnderOtherLabel: evidence.isUnderOtherLabel(block),
  };
  return evidence.shows(...names) ? explainsExample(above) : isSaidToBeSettings(above, evidence);
}

/** A remark such as "`a` and `b` are required" may stand between the fields and the sentence that introduces them. */
function leadAmong(intro: string[], names: string[]): string {
  const [last = "", before = last] = intro.toReversed();
  const named = codeSpans(last);
  const isRemark = named.length > 1 && named.every((it) => names.includes(it)) && !last.endsWith(":");
  return isRemark && hintsAtSettings(before) ? before : last;
}

/** "A client sends:", or "What a client sends". */
function isDeclaration(lead: string, block: Block): boolean {
  const said = declaringIn(lead, block);
  return said?.sides !== undefined && (said.object === "" || /[:：]$/.test(lead));
}

/** "Client capabilities:", above fields that the core protocol lacks. */
function labelsCapabilities(label: string, names: string[]): boolean {
  const [party] = partiesIn(label);
  const isLabel = party?.before === "" && CAPABILITY.include(party.after.replace(/:$/, "").trim());
  return isLabel && !names.some(isCoreCapability);
}

/** "Server", "A server's object has:", or "The entry has these:". */
function isPartyAlone(label: string): boolean {
  const [party] = partiesIn(label);
  if (!party) return ENTRY.open(/^(?:the|its) (.* has .*:)$/i.exec(label)?.[1] ?? "");
  if (ARTICLES.trimStart(party.before) !== "") return false;
  const rest = withoutRemarks(party.after);
  return !/\w/.test(rest) || (/^['’]s /.test(rest) && ENTRY.open(rest.slice(2)));
}

function isAfterDeclaration({ previous, node }: Block, lead: string): boolean {
  const declares = (block: Block | undefined): boolean => {
    const text = block?.text.slice(-LONGEST_CLUE) ?? "";
    return EXTENSIONS_MAP.test(text) && !text.includes("_meta");
  };
  const leadsToValue = VALUE.areIn(lead) && lead.endsWith(":");
  return (
    (node.type !== "code" && previous?.sentences.length === 1 && declares(previous)) ||
    (leadsToValue && declares(previous?.previous))
  );
}

/** For fields of which an example shows some. */
function explainsExample({ title, lead, isTitled, isInNegotiation, isUnderOtherLabel }: Above): boolean {
  if (isTitled || hintsAtSettings(lead)) return true;
  // "Each price has:" is about something that only shares a field with the settings.
  const isOfItems = /^(?:each|every) /i.test(lead) && partiesIn(lead).length === 0;
  return !isOfItems && !isUnderOtherLabel && (isInNegotiation || hintsAtSettings(title));
}

/** For fields that no example shows. */
function isSaidToBeSettings(above: Above, evidence: Evidence): boolean {
  const { title, intro, lead, isFirst, isTitled, isDenied, isInNegotiation } = above;
  const isForLater = isHypothetical(lead) && (isDenied || !isFirst);
  const isOfOneSetting = evidence.shows(...codeSpans(lead));
  if (deniesSettings(lead) || isForLater || isOfOneSetting) return false;
  if (isTitled || namesSettings(lead)) return true;
  const isOfEntry = introducesValue(intro) || above.followsDeclaration;
  if (isFirst && !isDenied && isOfEntry && !above.isSideShown) return true;
  if (isInNegotiation && above.isUnderParty && !above.isSideShown) return true;
  const opensOnSettings = isFirst && (hintsAtSettings(title) || (!isDenied && describesValue(evidence, intro)));
  return isInNegotiation && (hintsAtSettings(lead) || opensOnSettings);
}

/** "The client's settings", "the settings object", "Settings": those of the extension, unlike "sandbox settings". */
export function namesSettings(written: string): boolean {
  const text = withoutSlashedNames(written);
  return SETTINGS.findAll(text).some(({ start, end }) => {
    const [before, after] = [text.slice(0, start), text.slice(end)];
    const party = partiesIn(before).at(-1);
    const isOfSide = party !== undefined && !party.isHost && !/\w{3}/.test(OWNED_QUALIFIERS.trimStart(party.after));
    const opens = ARTICLES.trimStart(before) === "";
    return isOfSide || opens || SETTINGS_OWNERS.close(before.replace(/-specific $/, "")) || SETTINGS_PARTS.open(after);
  });
}

export function hintsAtSettings(written: string): boolean {
  const text = withoutSlashedNames(written);
  return SETTINGS.areIn(text) || SETTINGS_HINTS.areIn(text);
}

/** The method `desk/settings/get` is no word on the extension's settings. */
function withoutSlashedNames(text: string): string {
  return text.replace(/`[\w.-]+\/[\w./-]+`/g, "`…`");
}

export function deniesSettings(text: string): boolean {
  const clause = (end: number): string => text.slice(0, end).split(/[,;:]/).at(-1) ?? "";
  return SETTINGS.findAll(text).some(({ start }) =>
    NONE.areIn(clause(start).split(" ").slice(-DENIAL_WORDS).join(" ")),
  );
}

/** A table under "Client configuration" or "Negotiation › Server", unless that side's examples show other fields. */
function isTitledForSide(evidence: Evidence, block: Block, names: string[]): boolean {
  const title = withSidesForRoles(block.section.title, block);
  const [party] = partiesIn(title);
  const isSideAlone = party?.before === "" && party.after === "" && isAboutNegotiation(block.section);
  const isTitled = (CONFIGURATION.areIn(title) || CAPABILITY.areIn(title) || isSideAlone) && !party?.isHost;
  if (!isTitled || isBlock(block, "code")) return false;
  const looksLikeSettings = names.every((name) => /^[a-z]\w*$/.test(name) && !isCoreCapability(name));
  const agrees = (side: Side): boolean => !evidence.showsFieldsOf(side) || evidence.shows(...names);
  return looksLikeSettings && sidesInTitle(title)?.some(agrees) === true;
}

/** In any language, a passage that names `capabilities.extensions` and ends in a colon leads into what stands there. */
export function introducesValue(intro: string[]): boolean {
  const text = intro.join(" ");
  return EXTENSIONS_MAP.test(text) && /[:：]$/.test(text) && !text.includes("_meta");
}

/** With no example to go by, "under the key `ID`, with this value" introduces the settings. */
function describesValue({ id, hasExamples }: Evidence, intro: string[]): boolean {
  const text = intro.join(" ");
  const isOfEntry = text.includes(id) || (DECLARES.areIn(text) && EXTENSION.areIn(text));
  return !hasExamples && isOfEntry && VALUE.areIn(text) && !text.includes("_meta");
}

/** The sections that speak of declaring the extension, whatever their titles. */
const declaringSections = oncePer(({ id, outline: { blocks } }: Page) => {
  const declaring = blocks.filter(
    ({ text }) =>
      (text.includes(id) && /extensions|experimental`|capabilit/i.test(text)) ||
      /capability\s(?:entry|object)/.test(text),
  );
  return new Set(declaring.map(({ section }) => section));
});

/** Whether a block stands where the handshake is described. */
export function isOnTopic(block: Block, page: Page): boolean {
  return (
    page.evidence.isInNegotiation(block) ||
    declaringSections(page).has(block.section) ||
    EXTENSIONS_MAP.test(block.text)
  );
}
