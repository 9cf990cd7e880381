import { posix } from "node:path";
import { nameOf } from "../../model/identifier.js";
import { isBlock, type Outline, rowsOf } from "../markdown/outline.js";
import type { Sentence } from "../markdown/sentences.js";
import { isAsideSection, LONGEST_CLUE, wordsOf } from "../prose/scope.js";
import { hasKeyword } from "../wording/keywords.js";

/** How many blocks make up the header and abstract. */
const OPENING = 30;
const THIS = "\\b(?:this (?:SEP|proposal|document|specification|extension|amendment|addendum)|it)";
const DISCLAIMS = new RegExp(
  `${THIS} (?:does not|doesn['’]t) (?:define|introduce|create|add|register|propose) [^.]{0,60}?(?:a new|any new|another|a separate|its own|an)(?: top-level| MCP)? extension(?: identifier| id)?(?: ?[.,;:—–(]|$| of its own| and| but)|${THIS} (?:defines|introduces|adds|needs) no (?:new )?extension(?: identifier|[.,;])`,
  "i",
);
const AMENDS =
  /\bthis (?:SEP|proposal|document|amendment|addendum) (?:extends|amends|modifies|updates|revises|adds [^.]{1,80}? to) (?:the )?(?:existing )?(?:MCP )?((?:`[^`]+`|[^.,(`]){1,80}?)(?:(?<= extension)\b(?! identified)|(?= with\b| so\b| \(|[.,]))/i;
const WORKING_PAPER =
  /\b(?:decision log|decisions$|meeting notes|charter|change ?log|release notes|FAQ|contributing)\b|^comparison\b/i;
const SELF_DESCRIPTION =
  /\bthis (?:MCP |optional )?extension\b|\b(?:defines|specifies|proposes|introduces|describes) (?:an?|the) (?:[\w-]+,? ){0,5}extension\b/i;

/** The sentence by which a document says that it changes an extension defined elsewhere: `id`, if it gives one. */
export function findAmendment(outline: Outline, id: string | undefined): Sentence | undefined {
  const isTarget = (target: string): boolean => {
    if (id === undefined) return /^[A-Z`]/.test(target) && !/^MCP$|protocol/i.test(target);
    return target.includes(`\`${id}\``) || wordsOf(target).join(" ") === `${wordsOf(nameOf(id)).join(" ")} extension`;
  };
  const [heading] = outline.sections;
  const [, subject] =
    /^SEP\b.* (?:for|to|in) the (?:MCP )?(.+ extension)$/i.exec(heading?.title.slice(0, LONGEST_CLUE) ?? "") ?? [];
  if (heading && subject && isTarget(subject)) return { text: heading.title, line: heading.line };
  return outline.blocks
    .flatMap((block) => (isAsideSection(block.section) ? [] : block.sentences))
    .find(({ text }) => {
      const clue = text.slice(0, LONGEST_CLUE);
      const [, target] = AMENDS.exec(clue) ?? [];
      return DISCLAIMS.test(clue) || (target !== undefined && isTarget(target));
    });
}

/** A README, a log of decisions or the like. A README may still be the spec, if it is normative and names no other. */
export function isRepositoryPage(outline: Outline, title: string): boolean {
  if (WORKING_PAPER.test(title) && !/\bextension\b|^SEP\b/i.test(title)) return true;
  if (openingText(outline).some((text) => /^this repo(?:sitory)? (?:contains|holds|hosts|is)\b/i.test(text)))
    return true;
  if (!/^readme\./i.test(posix.basename(outline.file))) return false;
  const linksSpec = outline.links.some(
    ({ url, text }) => !url.includes(":") && !url.startsWith("#") && /spec|\bseps?\b/i.test(`${text} ${url}`),
  );
  return linksSpec || !outline.blocks.some(({ text }) => hasKeyword(text));
}

/** The track in a proposal's header, such as "Standards Track". */
export function trackOf(outline: Outline): string | undefined {
  return openingText(outline)
    .flatMap((text) => text.split("\n"))
    .map((line) => /^(?:type|track): *((?:standards|extensions?)(?: track)?|process|informational)\b/i.exec(line)?.[1])
    .find((track) => track !== undefined);
}

/** Whether a document presents itself as the specification of one extension. `titled`: it is named after one. */
export function speaksAsExtension(outline: Outline, title: string, titled: boolean): boolean {
  const track = trackOf(outline);
  if (
    track === undefined
      ? /\bextension\b(?! (?:framework|lifecycle|versioning|negotiation|registry|support))/i.test(title)
      : /^extension/i.test(track)
  )
    return true;
  if (/\bextensions\b/i.test(title)) return false;
  const texts = track === undefined || titled ? outline.blocks.map(({ text }) => text) : openingText(outline);
  return texts.some((text) => SELF_DESCRIPTION.test(text.replace(/\s+/g, " ")));
}

function openingText({ blocks }: Outline): string[] {
  return blocks
    .slice(0, OPENING)
    .flatMap((block) =>
      isBlock(block, "table") ? rowsOf(block.node).map(({ cells }) => cells.join(": ")) : block.text,
    );
}
