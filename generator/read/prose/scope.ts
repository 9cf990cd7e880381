import { nameOf, versionOf } from "../../model/identifier.js";
import { type Block, isBlock, type Section } from "../markdown/outline.js";

/** One pattern, ignoring case, out of several that are easier to read apart. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "i");
}

const ASIDE_TITLE = anyOf(
  /^(?:design )?rationale|^motivation|^why\b|^prior art|^related (?:work|resources)|^(?:\w+ )?references$|^acknowledg/,
  /^future\b|\bfuture (?:work|considerations?|extensions?|directions?|versions?|enhancements?|possibilities)|\(future\b/,
  /^deferred$|\bdeferred (?:features|work|items|to|from)|\((?:deferred|rejected|removed)\b|^roadmap/,
  /^alternatives?(?:$| \d| considered| designs?| approaches)|^(?:rejected|considered) |\bopen (?:questions|issues)/,
  /^non-?goals|\bout of scope|\bnot (?:specified|supported|included)$|^change ?log|^(?:revision|version|change) history/,
  /^reference implementations?|^comparison\b|^migrat(?:ion|ing) from/,
);
const NEGOTIATION_TITLE = /negotiat|capabilit|\bsettings?\b|advertis|declar|handshake|opt[- ]in|initializ/i;

/** Wording for what is planned, imagined or wrong rather than specified. */
export const HYPOTHETICAL: RegExp =
  /\b(?:(?:a|in|for) (?:the )?future|^future|future (?:versions?|revisions?|settings?|extensions?|SEPs?|work|use)|later (?:versions?|revisions?)|hypothetical\w*|planned|not yet (?:defined|specified))\b|\(future\b/i;
const COUNTEREXAMPLE =
  /^\W*(?:invalid|incorrect|wrong|bad|non-?conform\w*|malformed)\b|\b(?:is|are|an?) (?:invalid|incorrect|malformed)(?: \w+)?:$/i;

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
  const aside = asides.get(section) ?? titlesOf(section).some((title) => ASIDE_TITLE.test(title));
  asides.set(section, aside);
  return aside;
}

/** Whether a block stands in an aside, or is introduced as something that isn't, or isn't yet, valid. */
export function isAside(block: Block): boolean {
  if (isAsideSection(block.section) || (block.within && isAside(block.within.list))) return true;
  if (block.text !== "") return false;
  const lead = leadOf(block).at(-1) ?? "";
  return (
    (lead.endsWith(":") && HYPOTHETICAL.test(lead)) ||
    COUNTEREXAMPLE.test(lead) ||
    (lead.length < 40 && ASIDE_TITLE.test(lead.replace(/:$/, "")))
  );
}

export function isAboutNegotiation(section: Section): boolean {
  return titlesOf(section)
    .slice(0, 2)
    .some((title) => NEGOTIATION_TITLE.test(title));
}

/** The sentences of the paragraph that introduces a fence, table or list. */
export function leadOf({ previous }: Block): string[] {
  return isBlock(previous, "paragraph")
    ? previous.sentences.slice(-4).map(({ text }) => text.slice(-LONGEST_CLUE))
    : [];
}

/** Clues are looked for in this much of a sentence, which bounds what a pattern can cost. */
export const LONGEST_CLUE = 600;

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
