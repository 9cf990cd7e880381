import { posix } from "node:path";
import { isBlock, type Outline, sentencesOrRows } from "../markdown/outline.js";
import { LONGEST_CLUE } from "../prose/text.js";
import { hasKeyword } from "../wording/keywords.js";
import {
  ABOUT_REPOSITORY,
  DEFINES,
  EXTENSION,
  FRAMEWORK,
  PROPOSAL,
  THIS_EXTENSION,
  WORKING_PAPERS,
} from "../words/identifier.js";

/** How many blocks make up the header and abstract. */
const OPENING = 30;
const TRACK = /(?:^|[.·|] )(?:type|track): *((?:standards|extensions?)(?: track)?|process|informational)\b/im;
/** What follows "defines" in "defines an optional MCP extension". */
const AN_EXTENSION = /^ (?:an?|the) (?:[\w-]+,? ){0,5}extension\b/i;

/** A README, a log of decisions or the like. A README may still be the spec, if it is normative and names no other. */
export function isRepositoryPage(outline: Outline, title: string): boolean {
  const isPaper = WORKING_PAPERS.areIn(title) || /decisions$|^comparison\b/i.test(title);
  if (isPaper && !EXTENSION.areIn(title) && !PROPOSAL.open(title)) return true;
  if (openingText(outline).some((text) => ABOUT_REPOSITORY.open(text))) return true;
  if (!/^readme\./i.test(posix.basename(outline.file))) return false;
  const linksSpec = outline.links.some(
    ({ url, text }) => !/:|^#/.test(url) && /spec|\bseps?\b/i.test(`${text} ${url}`),
  );
  return linksSpec || !isNormative(outline);
}

export function isNormative({ blocks }: Outline): boolean {
  return blocks.some(({ text }) => hasKeyword(text));
}

/** The track in a proposal's header, such as "Standards Track". */
export function trackOf(outline: Outline): string | undefined {
  return TRACK.exec(openingText(outline).join("\n"))?.[1];
}

export function isProposal(outline: Outline, title: string): boolean {
  return PROPOSAL.open(title) || trackOf(outline) !== undefined;
}

/** Whether a document presents itself as the specification of one extension. `titled`: it is named after one. */
export function speaksAsExtension(outline: Outline, title: string, titled: boolean): boolean {
  const track = trackOf(outline);
  if (track === undefined ? callsItselfExtension(title) : /^extension/i.test(track)) return true;
  if (isOnExtensions(title)) return false;
  // A core proposal may speak of "this extension" about some other one, further down.
  const texts = track === undefined || titled ? outline.blocks.map(({ text }) => text) : openingText(outline);
  return texts.some(describesItself);
}

/** The title of a page on extensions at large. */
export function isOnExtensions(title: string): boolean {
  return /\bextensions\b/i.test(title);
}

export function callsItselfExtension(title: string): boolean {
  const found = EXTENSION.find(title);
  return found !== undefined && !FRAMEWORK.open(title.slice(found.end));
}

function describesItself(text: string): boolean {
  const isDefined = ({ end }: { end: number }): boolean =>
    AN_EXTENSION.test(text.slice(end, end + LONGEST_CLUE).replace(/\s+/g, " "));
  return THIS_EXTENSION.areIn(text) || DEFINES.findAll(text).some(isDefined);
}

function openingText({ blocks }: Outline): string[] {
  return blocks
    .slice(0, OPENING)
    .flatMap((block) => (isBlock(block, "table") ? sentencesOrRows(block, ": ").map(({ text }) => text) : block.text));
}
