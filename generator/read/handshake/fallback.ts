import type { Fallback } from "../../model/extension.js";
import { type Block, endOf, isBlock, type Outline, type Section, sourceOf } from "../markdown/outline.js";
import { inlineText } from "../markdown/sentences.js";
import { isAboutNegotiation, isAsideSection, LONGEST_CLUE, titlesOf } from "../prose/scope.js";

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "i");

interface Notes {
  notes: string;
  line: number;
}

const FALLBACK = /\bfall[- ]?backs?\b|\bfalling back\b|\bdegrad/i;
/** A title with nothing in it but these is about the extension as a whole, unlike "Font fallbacks". */
const GENERAL_WORDS =
  /\b(?:graceful(?:ly)?|fall[- ]?backs?|falling back|degrad\w+|behaviou?rs?|and|errors?|handling|notes?|rules?|semantics|strategy|requirements?|(?:non-)?normative|backwards?|compatibility|negotiation|capability|partial|adoption|extension|client|server|core|to)\b|\W/gi;
const UNSUPPORTED = anyOf(
  /\bunsupported (?:behaviou?r|clients?|servers?|peers?|hosts?)\b|\b(?:non-?supporting|unaware) /,
  /\b(?:without|absence of) (?:the |this )?(?:extension|support)|\bmissing (?:client )?capability\b/,
  /\b(?:when|if) .*(?:not (?:supported|negotiated|declared)|unsupported|absent)/,
);
const COMPATIBILITY = /\bbackwards?[- ]compat|^compatibility\b|^interoperability\b/i;
const PEER = /\b(?:clients?|servers?|hosts?|peers?|part(?:y|ies)|participants?|implementations?|sides?|n?either)\b/;
const LACKS = anyOf(
  /(?:\bnot|n['’]t|\bnever) (?:\w+ )?(?:support|implement|declar|advertis|negotiat|includ|recogni[sz]|understand|know|opt|offer)/,
  /\b(?:without|lacks?|lacking|ignores?|predates?|unaware of) (?:this|the|support|it\b|`)|\bbut not this\b/,
);
/** Speaks of a peer that doesn't have the extension. */
const PEER_LACKS = anyOf(
  new RegExp(`${PEER.source}[^.]{0,80}?(?:${LACKS.source})`),
  /\b(?:non-?\w+|un-?negotiated|older|legacy|existing) (?:client|server|host|peer)s? (?:\w+ ){0,2}(?:ignore|continue|unaffected|receive|see|work)/,
  /\bextension is (?:not (?:negotiated|supported|declared|advertised)|absent)|\bfalls? back\b/,
);
const MANDATORY = /^(?:this|the) extension is (?:mandatory|required)\b(?![^.]*\b(?:only|for|if|when)\b)/i;
const REFUSES = /\bMUST (?:reject|refuse)\b/;
const CARRIES_ON =
  /\b(?:fall(?:s|ing)? ?back|ignores?|continues?|unchanged|unaffected|as (?:today|before|usual)|otherwise|or|unable|cannot|MAY|SHOULD)\b/i;

/** What the document says happens when the peer lacks the extension. */
export function readFallback(outline: Outline): Omit<Fallback, "file"> | null {
  const sections = outline.sections.filter((section) => titlesOf(section).length > 0 || isGeneral(section.title));
  const titled = [
    ...sections.map((section) => ({ title: section.title, section, read: () => sectionNotes(outline, section) })),
    ...outline.blocks.flatMap((block) => {
      const title = labelOf(block);
      // A list of cases under "Backward compatibility" is read whole.
      if (block.within && COMPATIBILITY.test(block.section.title) && !FALLBACK.test(title ?? "")) return [];
      return title === undefined ? [] : [{ title, section: block.section, read: () => labelledNotes(outline, block) }];
    }),
  ];
  const find = (
    isTitle: (title: string) => boolean,
    { mustLack = false, inAsides = false } = {},
  ): Notes | undefined => {
    for (const { title, section, read } of titled) {
      if (title.length > 100 || !isTitle(title) || (!inAsides && isAsideSection(section))) continue;
      const found = read();
      if (found.notes !== "" && (!mustLack || speaksOfLack(found.notes))) return found;
    }
    return undefined;
  };
  const found =
    find(isGeneral) ??
    find((title) => FALLBACK.test(title) || UNSUPPORTED.test(title), { mustLack: true }) ??
    find((title) => COMPATIBILITY.test(title), { mustLack: true, inAsides: true }) ??
    negotiationNotes(outline) ??
    find((title) => COMPATIBILITY.test(title), { inAsides: true }) ??
    find((title) => FALLBACK.test(title));
  return found ? { mode: modeOf(found.notes), ...found } : null;
}

function isGeneral(title: string): boolean {
  return FALLBACK.test(title) && title.replace(GENERAL_WORDS, "") === "";
}

function sectionNotes(outline: Outline, { line, end, blocks: [heading] }: Section): Notes {
  return { notes: withoutRule(sourceOf(outline, heading ? endOf(heading.node) : line + 1, end)), line };
}

/** The bold words that open a paragraph or list item, or all of a short paragraph that ends in a colon. */
function labelOf(block: Block): string | undefined {
  if (!isBlock(block, "paragraph")) return undefined;
  const [first] = block.node.children;
  if (first?.type === "strong" || first?.type === "emphasis") return inlineText(first);
  return /^([\w -]{1,40}):/.exec(block.text)?.[1];
}

/** A label's own paragraph or item, and the list or paragraph that it leads into. */
function labelledNotes(outline: Outline, block: Block): Notes {
  const { line, within, section, text } = block;
  if (within) return { notes: sourceOf(outline, line, endOf(within.item)).replace(/^(?:[-*+]|\d+[.)])\s+/, ""), line };
  const standsAlone = text.replace(/\W/g, "") === labelOf(block)?.replace(/\W/g, "");
  const following = section.blocks.filter((other) => other.line > line && !other.within);
  const stop = following.findIndex(
    (other) => isBlock(other, "paragraph") && (!standsAlone || labelOf(other) !== undefined),
  );
  const last = following.slice(0, stop < 0 ? undefined : stop).at(-1) ?? block;
  return { notes: sourceOf(outline, standsAlone ? endOf(block.node) : line, endOf(last.node)), line };
}

/** The paragraphs of the negotiation section that speak of a peer without the extension. */
function negotiationNotes(outline: Outline): Notes | undefined {
  const blocks = outline.blocks.filter(
    ({ section, text }) => isAboutNegotiation(section) && !isAsideSection(section) && speaksOfLack(text),
  );
  const [first] = blocks;
  if (!first) return undefined;
  const notes = blocks
    .filter(({ section }) => section === first.section)
    .map(({ line, node }) => sourceOf(outline, line, endOf(node)));
  return { notes: notes.join("\n\n"), line: first.section.line };
}

function speaksOfLack(text: string): boolean {
  return text
    .split(/\.\s/)
    .some((sentence) => PEER_LACKS.test(sentence.slice(0, LONGEST_CLUE).replace(/\*/g, "").replace(/\s+/g, " ")));
}

/** `reject` only where the notes leave a peer without the extension no way to carry on. */
function modeOf(notes: string): Fallback["mode"] {
  const text = notes.replace(/[*_]/g, "").replace(/\s+/g, " ");
  const sentences = text.split(/(?<=\.) /);
  const refuses = sentences.some(
    (sentence) =>
      REFUSES.test(sentence) &&
      speaksOfLack(sentence) &&
      /\b(?:connection|session|every request|all requests|any request|initializ)/i.test(sentence),
  );
  return sentences.some((sentence) => MANDATORY.test(sentence)) || (refuses && !CARRIES_ON.test(text))
    ? "reject"
    : "core";
}

function withoutRule(notes: string): string {
  return notes.replace(/\n\n(?:---+|\*\*\*+)$/, "").trim();
}
