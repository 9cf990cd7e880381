import { OFFICIAL_PREFIX } from "../../core/methods.js";
import { identifierProblem, prefixOf } from "../../model/identifier.js";
import type { Advertisement } from "../examples/capabilities.js";
import { type Outline, sentencesOrRows } from "../markdown/outline.js";
import { labelledIn } from "../prose/labelled.js";
import { isAside, isHypothetical } from "../prose/scope.js";
import { LONGEST_CLUE } from "../prose/text.js";
import { GUIDES, NOT_AN_EXTENSION, SAYS_EXTENSION } from "../words/identifier.js";
import { CAPABILITY } from "../words/settings.js";
import { MADE_UP } from "../words/wording-samples.js";
import { type Claim, isOfAnother } from "./claim.js";
import { dependenciesIn } from "./dependencies.js";
import { claimIn, HEADER_BLOCKS, isUnderExtensions } from "./implied.js";
import { isOnExtensions, isProposal } from "./role.js";
import { identifiersIn, isWebAddress } from "./shape.js";

const ADVERTISING = /`extensions`|\bserver\/discover\b/;

/**
 * The last resort, for a design note or a contract that never calls itself a spec: the one vendor's extension that its
 * header names or that it has peers declare. A tutorial shows made-up or official ones, which don't count.
 */
export function soleVendorClaim(outline: Outline, title: string, mentions: Claim[], shown: Advertisement[]): Claim[] {
  if (isProposal(outline, title) || isOnExtensions(title) || GUIDES.areIn(title)) return [];
  const needed = dependenciesIn(outline);
  const isOfVendor = ({ id }: Claim): boolean =>
    identifierProblem(id) === undefined &&
    prefixOf(id) !== OFFICIAL_PREFIX &&
    !MADE_UP.areIn(prefixOf(id)) &&
    !needed.has(id);
  const declared = [...shown.filter(isUnderExtensions).map(claimIn), ...mentions.filter(({ isKey }) => isKey)];
  const firm = [...inHeader(outline), ...declared].filter(isOfVendor);
  const [first, ...others] = firm.length > 0 ? firm : calledExtension(outline).filter(isOfVendor);
  return first && others.every(({ id }) => id === first.id) ? [first] : [];
}

/** What a sentence in any language calls an extension, in a document that says how peers declare one. */
function calledExtension({ blocks }: Outline): Claim[] {
  const specifying = blocks.filter((block) => !isAside(block));
  if (!specifying.some(({ text }) => CAPABILITY.areIn(text) || ADVERTISING.test(text))) return [];
  return specifying
    .flatMap((block) => sentencesOrRows(block, " "))
    .filter(({ text }) => text.includes("/") && !text.includes("_meta") && !isHypothetical(text))
    .flatMap(({ text, line }) =>
      identifiersIn(text.slice(0, LONGEST_CLUE))
        .filter(
          ({ id, before, after }) =>
            SAYS_EXTENSION.areIn(`${before} ${after}`) && !isOfAnother(before) && !isWebAddress(id),
        )
        .slice(0, 1)
        .map(({ id }): Claim => ({ id, line, kind: "mention" })),
    );
}

/** A header field that holds an identifier, under any label and in any language. */
function inHeader({ blocks }: Outline): Claim[] {
  const fields = blocks
    .slice(0, HEADER_BLOCKS)
    .filter((block) => !isAside(block))
    .flatMap(labelledIn);
  return fields.flatMap(({ label, value, line }): Claim[] => {
    const [found] = identifiersIn(value);
    const isValue = found !== undefined && found.before === "" && !isWebAddress(found.id);
    return isValue && !isOfAnother(label) && !NOT_AN_EXTENSION.areIn(label)
      ? [{ id: found.id, line, kind: "mention" }]
      : [];
  });
}

/** The identifier to suggest for a document that is skipped: the first that it has of a vendor's. */
export function likelyIdentifier({ blocks }: Outline): string | undefined {
  const ids = blocks.flatMap(({ sentences }) =>
    sentences.flatMap(({ text }) => (text.includes("_meta") ? [] : identifiersIn(text))),
  );
  return ids.map(({ id }) => id).find((id) => prefixOf(id) !== OFFICIAL_PREFIX && !isWebAddress(id));
}
