import { type Block, isBlock } from "../markdown/outline.js";
import { isAside, leadOf, titlesOf } from "../prose/scope.js";
import { ILLUSTRATING } from "../words/wording.js";
import {
  GLOSSARY_TITLES,
  INFORMATIVE_PHRASES,
  INFORMATIVE_TITLES,
  NOTES,
  PREAMBLE_FIELDS,
  REASONS,
} from "../words/wording-samples.js";
import { introducesExamples } from "./passages.js";

/** Whether the plain sentences and the rows of a block specify something, as opposed to describing or illustrating. */
export function isSpecifying(block: Block): boolean {
  if (isAside(block) || holdsSamples(block)) return false;
  if (REASONS.open(block.text)) return false;
  if (isBlock(block, "heading") && !block.text.includes("`")) return false;
  const titles = titlesOf(block.section);
  return NOTES.open(block.text) || titles.some((it) => GLOSSARY_TITLES.include(it)) || !titles.some(isInformative);
}

/** "Status: Draft" and the like, before the first section. */
export function isOfPreamble(text: string, { section }: Block): boolean {
  // "Type: `a`" may as well describe a field.
  return (
    titlesOf(section).length === 0 &&
    !/^type/i.test(text) &&
    /^(?:\w+ )?(?:—|:)/.test(PREAMBLE_FIELDS.after(text) ?? "")
  );
}

function isInformative(title: string): boolean {
  return INFORMATIVE_TITLES.include(title) || INFORMATIVE_PHRASES.areIn(title);
}

/** Whether a block is, or is in, a table or list that is introduced with "For example" or the like. */
function holdsSamples(block: Block): boolean {
  if (block.within && holdsSamples(block.within.list)) return true;
  if (!isBlock(block, "table") && !isBlock(block, "list")) return false;
  const lead = leadOf(block).at(-1) ?? "";
  return lead.endsWith(":") && (introducesExamples(lead) || ILLUSTRATING.open(lead) || /^example /i.test(lead));
}
