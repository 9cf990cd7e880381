import { type Block, isBlock, type Section } from "../markdown/outline.js";
import { countUpTo } from "../markdown/sections.js";
import { oncePer } from "../remember.js";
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
import { RESERVED } from "../words/fields.js";
import { NEGOTIATION, SETTINGS } from "../words/settings.js";
import { LONGEST_CLUE, withoutCode, withoutRemarks } from "./text.js";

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

/** Whether a section explains, compares or looks ahead, and so specifies nothing. */
export const isAsideSection: (section: Section) => boolean = oncePer((section: Section) => {
  const { title, parent, blocks } = section;
  if (parent === undefined || titlesOf(section).length === 0) return false;
  const isNormative = blocks.some(({ text }) => text.includes("MUST"));
  return isAsideSection(parent) || isAsideTitle(title, isNormative);
});

/** Whether a block stands in an aside, or is introduced as something that isn't, or isn't yet, valid. */
export const isAside: (block: Block) => boolean = oncePer((block: Block) => {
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
});

/** Whether a sentence speaks of what is planned or imagined. */
export function isHypothetical(text: string): boolean {
  return HYPOTHETICAL_WORDS.areIn(withoutCode(text)) || FUTURE.open(text);
}

/** Whether a row of a table has a cell such as "reserved" or "planned (v2)". */
export function isReservedRow(cells: string[]): boolean {
  return cells.some((cell) => RESERVED.include(withoutRemarks(cell)));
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

export const isAboutNegotiation: (section: Section) => boolean = oncePer((section: Section) => {
  return titlesOf(section)
    .slice(0, 2)
    .some((title) => NEGOTIATION.areIn(title) || SETTINGS.areIn(title));
});

const firstStructureOf = oncePer(({ blocks }: Section) => blocks.find(({ text }) => text === ""));

/** Whether a table, list or fence is the first under its heading, which then speaks for it. */
export function opensSection(block: Block): boolean {
  return block.line <= (firstStructureOf(block.section) ?? block).line;
}

const boldLabelsOf = oncePer(({ blocks }: Section) =>
  blocks.filter(
    ({ node, text, within }) =>
      node.type === "paragraph" &&
      !within &&
      node.children.every(({ type }) => type === "strong") &&
      !/[:：]$/.test(text),
  ),
);

/** The last bold line before a block in its section. One that ends in a colon only introduces what comes next. */
export function boldLabelAbove({ section, line }: Block): Block | undefined {
  const labels = boldLabelsOf(section);
  return labels[countUpTo(labels, line) - 1];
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
