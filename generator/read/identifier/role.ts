import { posix } from "node:path";
import { nameOf } from "../../model/identifier.js";
import { isBlock, type Outline, rowsOf } from "../markdown/outline.js";
import { isAsideSection, LONGEST_CLUE, wordsOf } from "../prose/scope.js";
import { hasKeyword } from "../requirements/keywords.js";
import type { Sentence } from "../requirements/sentences.js";

/** How many blocks make up the header and abstract. */
const OPENING = 30;
const THIS = "\\b(?:this (?:SEP|proposal|document|specification|extension|amendment|addendum)|it)";
const DISCLAIMS = new RegExp(
  `${THIS} (?:does not|doesn['’]t) (?:define|introduce|create|add|register|propose) [^.]{0,60}?(?:a new|any new|another|a separate|its own|an)(?: top-level| MCP)? extension(?: identifier| id)?(?: ?[.,;:—–(]|$| of its own| and| but)|${THIS} (?:defines|introduces|adds|needs) no (?:new )?extension(?: identifier|[.,;])`,
  "i",
);
const AMENDS = new RegExp(
  `${THIS} (?:extends|amends|modifies|updates|revises|adds [^.]{1,80}? to) (?:the )?(?:existing )?(?:MCP )?([^.,(]{1,80}?)(?: extension\\b| with\\b| so\\b| \\()`,
  "i",
);
const SELF_DESCRIPTION =
  /\bthis (?:MCP |optional )?extension\b|\b(?:defines|specifies|proposes|introduces|describes) (?:an?|the) (?:[\w-]+,? ){0,5}extension\b/i;

/** The sentence by which a document says that it changes an extension defined elsewhere. */
export function findAmendment(outline: Outline, id: string | undefined): Sentence | undefined {
  const name = wordsOf(nameOf(id ?? "")).join(" ");
  const isTarget = (target: string): boolean =>
    id === undefined
      ? /^[A-Z`]/.test(target) && target !== "MCP" && !/protocol/i.test(target)
      : target.includes(`\`${id}\``) || wordsOf(target).join(" ") === name;
  const [title] = outline.sections;
  const [, subject] = /^SEP\b.* (?:for|to|in) the (?:MCP )?(.+) extension$/i.exec(title?.title ?? "") ?? [];
  if (title && subject && isTarget(subject)) return { text: title.title, line: title.line };
  return outline.blocks
    .flatMap((block) => (isAsideSection(block.section) ? [] : block.sentences))
    .find(({ text }) => {
      const clue = text.slice(0, LONGEST_CLUE);
      const [, target] = AMENDS.exec(clue) ?? [];
      return (
        DISCLAIMS.test(clue) || (target !== undefined && !/^(?:it|this extension)\b/i.test(clue) && isTarget(target))
      );
    });
}

/** A README, changelog or the like. One that is written as a specification may still be the only one there is. */
export function isRepositoryPage(outline: Outline): boolean {
  if (openingText(outline).some((text) => /^this repo(?:sitory)? (?:contains|holds|hosts|is)\b/i.test(text)))
    return true;
  const name = posix
    .basename(outline.file)
    .replace(/\.\w+$/, "")
    .toUpperCase();
  if (/^(?:CHANGELOG|CONTRIBUTING|MAINTAINERS|GOVERNANCE)$/.test(name)) return true;
  return name === "README" && !outline.blocks.some(({ text }) => hasKeyword(text));
}

/** The track in a proposal's header, such as "Standards Track". */
export function trackOf(outline: Outline): string | undefined {
  return openingText(outline)
    .flatMap((text) => text.split("\n"))
    .map((line) => /^(?:type|track): *((?:standards|extensions?)(?: track)?|process|informational)\b/i.exec(line)?.[1])
    .find((track) => track !== undefined);
}

/** Whether a document presents itself as the specification of one extension. */
export function speaksAsExtension(outline: Outline, title: string): boolean {
  const track = trackOf(outline);
  if (track !== undefined && /^extension/i.test(track)) return true;
  const texts = track === undefined ? outline.blocks.map(({ text }) => text) : openingText(outline);
  return (
    /\bextension\b(?! (?:framework|lifecycle|versioning|negotiation|registry))/i.test(track ? "" : title) ||
    texts.some((text) => SELF_DESCRIPTION.test(text.replace(/\s+/g, " ")))
  );
}

function openingText({ blocks }: Outline): string[] {
  return blocks
    .slice(0, OPENING)
    .flatMap((block) =>
      isBlock(block, "table") ? rowsOf(block.node).map(({ cells }) => cells.join(": ")) : block.text,
    );
}
