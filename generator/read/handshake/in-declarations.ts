import { groupBy } from "../../model/collections.js";
import { SIDES } from "../../model/declarations.js";
import { spanAt } from "../../model/place.js";
import { at } from "../draft.js";
import { type Block, columnTitlesOf, isBlock, sentencesOrRows } from "../markdown/outline.js";
import type { Page } from "../page.js";
import { declaringIn, EXTENSIONS_MAP, sidesOfSubject } from "../prose/declaring.js";
import { isHypothetical } from "../prose/scope.js";
import { type Sides, sidesInSentence, sidesOfPartyAlone } from "../prose/sides.js";
import { isSpecifying } from "../prose/statements.js";
import { LONGEST_CLUE, maskingCode } from "../prose/text.js";
import type { Recogniser } from "../recogniser.js";
import { BESIDES, ENTRY, HOLDS, SETTINGS, SETTINGS_PARTS } from "../words/settings.js";
import { type SettingFact, settingFacts } from "./facts.js";
import { namesListedIn } from "./listed.js";
import { declaring } from "./samples.js";
import { deniesSettings, hintsAtSettings, isOnTopic, namesSettings } from "./topic.js";

/** The part of a sentence that may list settings, and whose they are. */
interface Listing {
  sides: Sides | undefined;
  text: string;
}

/** "It MAY contain…" */
const MORE_OF_IT = /^It (?:MAY |MUST |also )*(.*)/;
/** "One optional member is defined: …" */
const COUNTED = /^(?:One|Two|Three|Four) (?:\w+ )?(?:member|field|setting)s? (?:is|are) \w+: (`.*)/;
/** What stands before "entry" or "value" if it is the extension's. */
const OF_THE_ENTRY = /(?:['’]s|^its|^their|capability) $/i;
const IS_MADE_OF = /^(?::|are\b|is `|is an object(?: with\b|:))/;
/** "The capability carries…" */
const THE_CAPABILITY = /^(?:The|This) capability (.*)/;
const SENDS_NAME = /\bsends? `\w+`/;
const SHOWN = declaring("server", '{ "max": 1 }');

/** Settings that only running text names, where it says what a side declares or what its entry holds. */
export const settingsInDeclarations: Recogniser = {
  name: "settings-in-declarations",
  yields: ["setting"],
  recognise: (page) =>
    [...groupBy(page.outline.blocks, ({ section }) => section).values()].flatMap((blocks) => settingsIn(blocks, page)),
  examples: [
    [
      "A server lists `com.example/ledger` in its capabilities, with a settings object whose `max` is a count.",
      "setting max server: any",
    ],
    [
      "## Server settings\n\nSettings contain exactly two fields: `live: true` and `max`, which counts `books`.",
      "setting live server: any",
      "setting max server: any",
    ],
    [
      "## Negotiation\n\nServers declare it. Their entry has `mode`, one of `day`, `week` and `year`, and `max`.",
      "setting mode server: any",
      "setting max server: any",
    ],
    [`${SHOWN}Clients declare the extension with one setting, \`live\`.`, "setting live client: any"],
    [
      `${SHOWN}## Books\n\nA server MAY advertise \`"live": true\` in its capability object.`,
      "setting live server: any",
    ],
    [
      "## Negotiation\n\nThe client's settings hold `max`. It MAY contain `live`.",
      "setting max client: any",
      "setting live client: any",
    ],
    [`## Negotiation\n\n${SHOWN}A server additionally sends \`live\`.`, "setting live server: any"],
    [
      "| Item | Value |\n|-|-|\n| Client settings | `live`, `max` |",
      "setting live client: any",
      "setting max client: any",
    ],
  ],
  counterexamples: [
    `## Negotiation\n\n${SHOWN}A server declares it with \`live\`.`,
    "## Negotiation\n\nA client sends `books/open` with `name`.",
    "## Negotiation\n\nA server MUST only send `update` to such a client.",
    "## Negotiation\n\nA server has no settings, such as `max`.",
    "## Books\n\nIts entry has `max`.",
  ],
};

/** `blocks` are those of one section. */
function settingsIn(blocks: Block[], page: Page): SettingFact[] {
  const { evidence, outline } = page;
  let speaker: Sides | undefined;
  const sentences = blocks.flatMap((block) =>
    !isSpecifying(block) ? [] : sentencesOrRows(block, ": ").map((it) => ({ ...it, block })),
  );
  return sentences.flatMap(({ text: whole, line, block }): SettingFact[] => {
    const text = whole.slice(0, LONGEST_CLUE);
    const listing = listingIn(text, block, page, speaker);
    if (listing) speaker = listing.sides;
    else if (isOnTopic(block, page) && EXTENSIONS_MAP.test(text)) speaker = sidesInSentence(text) ?? speaker;
    if (!listing || isHypothetical(text) || deniesSettings(text)) return [];
    const names = namesListedIn(listing.text);
    // An example is mostly whole, so a name beside it is something else unless the text says that it comes on top.
    const isShown = (listing.sides ?? SIDES).some((side) => evidence.showsFieldsOf(side));
    const addsToExample = BESIDES.areIn(text) || (hintsAtSettings(text) && /^ `"?\w+"?: /.test(listing.text));
    const seen = { span: spanAt({ file: outline.file, line }), authority: "list" } as const;
    if (isShown && !addsToExample) return [];
    // A side that only has some of the other's settings shares them, types and all.
    if (!isShown && evidence.isInNegotiation(block) && names.every((name) => evidence.shows(name))) return [];
    const fields = names.map((name) => ({ name, schema: at(line, {}) }));
    const sides = listing.sides ?? evidence.sidesOf(block, names);
    return settingFacts(fields, sides, seen);
  });
}

/** `speaker` is whom the last such sentence was about, and so whom "its" means. */
function listingIn(text: string, block: Block, page: Page, speaker: Sides | undefined): Listing | undefined {
  if (isBlock(block, "table") || !isOnTopic(block, page)) return underLabel(text, block);
  // What is merely sent may be any message.
  const said = SENDS_NAME.test(text) && !BESIDES.areIn(text) ? undefined : declaringIn(text, block);
  const owned = underPath(text, page) ?? ownedIn(text, block, speaker);
  return said && said.object.length > (owned?.text.length ?? 0) ? { sides: said.sides, text: said.object } : owned;
}

/** "The server's `extensions["ID"]` holds…" */
function underPath(text: string, { id }: Page): Listing | undefined {
  const [before = "", after = ""] = text.split(`["${id}"]\``, 2);
  const held = EXTENSIONS_MAP.test(before.slice(before.lastIndexOf("`"))) ? HOLDS.after(after) : undefined;
  return held === undefined ? undefined : { sides: sidesInSentence(text), text: held };
}

/** "The server's settings have…", or "Its entry holds…". */
function ownedIn(text: string, block: Block, speaker: Sides | undefined): Listing | undefined {
  const plain = maskingCode(text);
  const noun = SETTINGS.find(plain) ?? ENTRY.find(plain);
  const predicateOfIt = (MORE_OF_IT.exec(text) ?? THE_CAPABILITY.exec(text))?.[1] ?? "";
  const more = speaker && (HOLDS.after(predicateOfIt) ?? COUNTED.exec(text)?.[1]);
  if (more !== undefined) return { sides: speaker, text: more };
  if (!noun) return undefined;
  const [owner, rest] = [text.slice(0, noun.start), text.slice(noun.end)];
  const predicate = SETTINGS_PARTS.trimStart(rest).replace(/^(?:that|which|MUST|also) /, "");
  const isValueDeclared = speaker !== undefined && owner === "The ";
  const isEntry = SETTINGS.areIn(plain) || OF_THE_ENTRY.test(owner) || isValueDeclared;
  const [, inParentheses] = /^\((`[^()]*)\)/.exec(predicate) ?? [];
  if (!isEntry || !(inParentheses || HOLDS.open(predicate) || IS_MADE_OF.test(predicate))) return undefined;
  const sides = sidesOfSubject(owner, block) ?? speaker ?? sidesInSentence(text);
  return { sides, text: inParentheses ?? predicate.replace(/^(?:are|is)\b/, "") };
}

/** "Client settings: `a`, `b`" says what it is about wherever it stands, as does a side's row in a column of settings. */
function underLabel(text: string, block: Block): Listing | undefined {
  const [, label = "", list = ""] = /^([\w -]{1,40}): (`.*)/.exec(text) ?? [];
  const isInColumn = SETTINGS.close(columnTitlesOf(block)[1] ?? "");
  const isLabelled = SETTINGS.close(label) ? namesSettings(label) : isInColumn && sidesOfPartyAlone(label);
  const sides = isLabelled ? sidesOfSubject(label, block) : undefined;
  return sides && { sides, text: list };
}
