import { nameOf, versionOf } from "../../model/identifier.js";
import { type Block, isBlock, type Section } from "../markdown/outline.js";
import {
  ASIDE_OPENINGS,
  ASIDE_PHRASES,
  ASIDE_TITLES,
  CALLS_IT,
  DOUBTFUL_TITLES,
  EXAMPLE_NOUNS,
  FUTURE,
  HYPOTHETICAL_WORDS,
  WRONG,
} from "../words/asides.js";
import { NEGOTIATION, SETTINGS } from "../words/settings.js";

/** Clues are looked for in this much of a sentence, which bounds what a pattern can cost. */
export const LONGEST_CLUE = 600;
/** A line that is no longer than this may stand for a heading. */
const LONGEST_LABEL = 40;
const MOST_LEAD_SENTENCES = 4;

/** The titles of a section and those around it, innermost first. */
export function titlesOf(section: Section): string[] {
  if (!section.parent) return [];
  // A first heading of the top level is the document's title, and says nothing about any one part.
  const isTitle = section.depth === 1 && section.blocks[0]?.previous?.section.parent === undefined;
  return isTitle ? [] : [section.title, ...titlesOf(section.parent)];
}

const asides = new WeakMap<Section, boolean>();

/** Whether a section explains, compares or looks ahead, and so specifies nothing. */
export function isAsideSection(section: Section): boolean {
  const { title, parent, blocks } = section;
  const isOwnAside = (): boolean =>
    isAsideTitle(
      title,
      blocks.some(({ text }) => text.includes("MUST")),
    );
  const aside =
    asides.get(section) ??
    (parent !== undefined && titlesOf(section).length > 0 && (isAsideSection(parent) || isOwnAside()));
  asides.set(section, aside);
  return aside;
}

/** Whether a block stands in an aside, or is introduced as something that isn't, or isn't yet, valid. */
export function isAside(block: Block): boolean {
  if (isAsideSection(block.section) || (block.within && isAside(block.within.list))) return true;
  if (block.text !== "") return false;
  const lead = leadOf(block).at(-1) ?? "";
  const isIntroduced = lead.endsWith(":");
  const label = lead.replace(/[:.]$/, "");
  const isLabel = label.length < LONGEST_LABEL && block.previous?.sentences.length === 1;
  if (isBlock(block, "code") && callsWrong(label, isLabel, isIntroduced)) return true;
  // The table that opens a section is what its heading announces, whatever a sentence before it looks ahead to.
  if (opensSection(block) && (isBlock(block, "table") || isAboutNegotiation(block.section))) return false;
  return (isIntroduced && isHypothetical(lead)) || (isLabel && isAsideTitle(label));
}

/** Whether a sentence speaks of what is planned or imagined. */
export function isHypothetical(text: string): boolean {
  return HYPOTHETICAL_WORDS.areIn(text) || FUTURE.open(text);
}

/** `isNormative`: the text under it demands something, as that on a state called "Deferred" would. */
export function isAsideTitle(title: string, isNormative = false): boolean {
  const [head = ""] = title.slice(0, LONGEST_CLUE).split(/:| [(—–-]| [A-Z\d]\b/);
  if (DOUBTFUL_TITLES.include(head) && !isNormative) return true;
  return ASIDE_TITLES.include(head) || ASIDE_OPENINGS.open(title) || ASIDE_PHRASES.areIn(title);
}

/** "Invalid:" and "This is invalid:" are said of the example. "Invalid cursors get this error:" is not. */
function callsWrong(lead: string, isLabel: boolean, isIntroduced: boolean): boolean {
  const found = WRONG.findAll(lead).at(-1);
  if (!found) return false;
  const [before, after] = [lead.slice(0, found.start), lead.slice(found.end).trim()];
  const endsThere = !/^\w/.test(after) || EXAMPLE_NOUNS.open(after);
  if (!/\w/.test(before) || WRONG.open(lead)) return endsThere && (isLabel || isIntroduced);
  return isIntroduced && CALLS_IT.close(before) && (after === "" || EXAMPLE_NOUNS.include(after));
}

export function isAboutNegotiation(section: Section): boolean {
  return titlesOf(section)
    .slice(0, 2)
    .some((title) => NEGOTIATION.areIn(title) || SETTINGS.areIn(title));
}

const firsts = new WeakMap<Section, Block | undefined>();

/** Whether a table, list or fence is the first under its heading, which then speaks for it. */
export function opensSection(block: Block): boolean {
  const { section } = block;
  if (!firsts.has(section))
    firsts.set(
      section,
      section.blocks.find(({ text }) => text === ""),
    );
  return block.line <= (firsts.get(section) ?? block).line;
}

/** The sentences of the paragraph that introduces a fence, table or list. */
export function leadOf({ previous }: Block): string[] {
  return isBlock(previous, "paragraph")
    ? previous.sentences.slice(-MOST_LEAD_SENTENCES).map(({ text }) => text.slice(-LONGEST_CLUE))
    : [];
}

/** The sentences of the paragraphs before a block. The one that introduces it comes last, even if a remark follows it. */
export function introOf(block: Block): string[] {
  const lead = leadOf(block);
  if (!block.previous || lead.length === 0 || /[:：]$/.test(lead.at(-1) ?? "")) return lead;
  const earlier = leadOf(block.previous).at(-1) ?? "";
  return earlier.endsWith(":") && !block.previous.within ? [...lead, earlier] : lead;
}

/** The contents of the code spans in a text. */
export function codeSpans(text: string): string[] {
  return [...text.matchAll(/`([^`]+)`/g)].map(([, span = ""]) => span.trim());
}

/** The words of an identifier's name, without its version: `file upload` for `com.example/file-uploads-v2`. */
export function subjectOf(id: string): string {
  return wordsOf(nameOf(versionOf(id).family)).join(" ");
}

/** The lower-case words of a name in any style, each without a plural `s`. */
export function wordsOf(name: string): string[] {
  const words = name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? [];
  return words.map((word) => word.toLowerCase().replace(/(?<=[^s])s$/, ""));
}
