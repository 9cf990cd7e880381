import type { Outline } from "../markdown/outline.js";
import { isAside } from "../prose/scope.js";
import type { Claim, ClaimFinder } from "./claim.js";
import { inConstants } from "./in-constants.js";
import { inHeadings } from "./in-headings.js";
import { inSentences } from "./in-sentences.js";
import { inTables } from "./in-tables.js";
import { underLabels } from "./under-labels.js";

export const CLAIM_FINDERS: ClaimFinder[] = [underLabels, inHeadings, inSentences, inTables, inConstants];

/** In document order. */
export function findClaims(outline: Outline): Claim[] {
  const blocks = outline.blocks.filter((block) => !isAside(block));
  return CLAIM_FINDERS.flatMap((finder) => finder.find(blocks, outline)).sort((a, b) => a.line - b.line);
}
