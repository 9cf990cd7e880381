import type { Span } from "../../model/place.js";
import { type Block, endOf, isBlock, lineOf, type Outline, sourceOf } from "../markdown/outline.js";
import { inlineText } from "../markdown/sentences.js";
import type { Page } from "../page.js";
import { isAsideSection, titlesOf } from "../prose/scope.js";
import type { Recogniser } from "../recogniser.js";
import { oncePer } from "../remember.js";
import { ABSENCE, COMPATIBILITY, FALLBACK, GENERAL } from "../words/fallback.js";
import { modeOf, speaksOfAbsence } from "./absence.js";
import type { FallbackFact, FallbackPlace } from "./facts.js";

interface Notes {
  notes: string;
  /** The first line after them. */
  end: number;
}

const LONGEST_TITLE = 100;
/** A document's notes are under one of its first titles on the subject. */
const MOST_TITLES = 100;
const ABSENT = "A client that does not support it gets plain text.";

export const fallbackUnderTitles: Recogniser = {
  name: "fallback-under-titles",
  yields: ["fallback"],
  recognise: (page) =>
    page.outline.blocks
      .map((block) => ({ block, title: titleOf(block) ?? "" }))
      .filter(
        ({ title }) =>
          title.length <= LONGEST_TITLE && [FALLBACK, ABSENCE, COMPATIBILITY].some((list) => list.areIn(title)),
      )
      .slice(0, MOST_TITLES)
      .sort((a, b) => Number(isBlock(b.block, "heading")) - Number(isBlock(a.block, "heading")))
      .flatMap(({ block, title }) => factsUnder(title, block, page)),
  examples: [
    ["## Graceful degradation\n\nPlain text.", "fallback mode=core under=fallback"],
    ["**Fallback.** This extension is mandatory.", "fallback mode=reject under=fallback"],
    [`## Clients without the extension\n\n${ABSENT}`, "fallback mode=core under=absence"],
    [`## Backward compatibility\n\n${ABSENT}`, "fallback mode=core under=compatibility"],
    ["## Compatibility\n\nSDKs may keep their API.", "fallback mode=core under=any-compatibility"],
    ["## Font fallbacks\n\nUse serif.", "fallback mode=core under=any-fallback"],
  ],
  counterexamples: [
    "## Missing books\n\nA server returns an error.",
    "## Rationale\n\n### Fallback\n\nIt seemed wise.",
  ],
};

/** A labelled block declares something of its own, even where it follows the notes. */
const proseOf = oncePer(({ outline, labelled }: Page): Outline => {
  const lines = [...outline.lines];
  for (const node of labelled) lines.fill("", lineOf(node) - 1, endOf(node) - 1);
  return { ...outline, lines };
});

function factsUnder(title: string, block: Block, page: Page): FallbackFact[] {
  const outline = proseOf(page);
  const { notes, end } = isBlock(block, "heading") ? underHeading(block, outline) : underLabel(block, title, outline);
  const under = notes === "" ? undefined : placeOf(title, notes, isAsideSection(block.section));
  const span: Span = { file: outline.file, line: block.line, end: end - 1 };
  return under ? [{ kind: "fallback", mode: modeOf(notes), notes, under, span, authority: "list" }] : [];
}

function placeOf(title: string, notes: string, isInAside: boolean): FallbackPlace | undefined {
  if (isGeneral(title) && !isInAside) return "fallback";
  const isAbsent = speaksOfAbsence(notes);
  if (isAbsent && !isInAside && (FALLBACK.areIn(title) || isOnAbsence(title))) return "absence";
  // Proposals put compatibility under their rationale.
  if (isOnCompatibility(title)) return isAbsent ? "compatibility" : "any-compatibility";
  return FALLBACK.areIn(title) && !isInAside ? "any-fallback" : undefined;
}

function isGeneral(title: string): boolean {
  const rest = FALLBACK.trimStart(GENERAL.trimStart(title.replace(/[()&/,:.：]/g, " ")));
  return FALLBACK.areIn(title) && GENERAL.trimStart(FALLBACK.trimStart(GENERAL.trimStart(rest))) === "";
}

/** "Unsupported clients" and "When the extension is absent", but not "Unsupported formats". */
function isOnAbsence(title: string): boolean {
  return (
    ABSENCE.areIn(title) &&
    /\b(?:client|server|peer|host|extension|support|capability|behaviou?r|when|if)s?\b/i.test(title)
  );
}

/** "Backward compatibility" anywhere, and "Compatibility" only at the start, unlike "Browser compatibility". */
function isOnCompatibility(title: string): boolean {
  return COMPATIBILITY.open(title) || COMPATIBILITY.find(title)?.entry.includes(" ") === true;
}

/** A heading, the bold words that open a paragraph or list item, or a few words before a colon. */
function titleOf(block: Block): string | undefined {
  const { section, within } = block;
  if (isBlock(block, "heading"))
    return titlesOf(section).length > 0 || isGeneral(section.title) ? section.title : undefined;
  const label = labelOf(block);
  // A list of cases under "Backward compatibility" is read whole.
  return label && within && isOnCompatibility(section.title) && !FALLBACK.areIn(label) ? undefined : label;
}

function labelOf(block: Block): string | undefined {
  if (!isBlock(block, "paragraph")) return undefined;
  const [first] = block.node.children;
  if (first?.type === "strong" || first?.type === "emphasis") return inlineText(first);
  return /^([\w -]{1,40}):/.exec(block.text)?.[1];
}

function underHeading({ node, section: { end } }: Block, outline: Outline): Notes {
  return {
    notes: sourceOf(outline, endOf(node), end)
      .replace(/\n\n(?:---+|\*\*\*+)$/, "")
      .trim(),
    end,
  };
}

/** A label's own paragraph or item, and the list or paragraph that it leads into. */
function underLabel(block: Block, label: string, outline: Outline): Notes {
  const { line, within, section, text } = block;
  if (within) {
    const end = endOf(within.item);
    return { notes: sourceOf(outline, line, end).replace(/^(?:[-*+]|\d+[.)])\s+/, ""), end };
  }
  const standsAlone = !/\w/.test(text.slice(label.length));
  const following = section.blocks.filter((other) => other.line > line && !other.within);
  const stop = following.findIndex(
    (other) => isBlock(other, "paragraph") && (!standsAlone || labelOf(other) !== undefined),
  );
  const end = endOf((following.slice(0, stop < 0 ? undefined : stop).at(-1) ?? block).node);
  return { notes: sourceOf(outline, standsAlone ? endOf(block.node) : line, end), end };
}
