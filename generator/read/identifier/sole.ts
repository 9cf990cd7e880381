import { posix } from "node:path";
import { OFFICIAL_EXTENSIONS, OFFICIAL_PREFIX } from "../../core/methods.js";
import { prefixOf } from "../../model/identifier.js";
import type { Advertisement } from "../examples/capabilities.js";
import { columnTitlesOf, type Outline, sentencesOrRows } from "../markdown/outline.js";
import { labelledIn } from "../prose/labelled.js";
import { namesVendor, shareOfName } from "../prose/names.js";
import { isAside, isHypothetical } from "../prose/scope.js";
import { LONGEST_CLUE } from "../prose/text.js";
import { ANNOUNCES, GUIDES, NOT_AN_EXTENSION, PROPOSAL, SAMPLE_VENDORS, SAYS_EXTENSION } from "../words/identifier.js";
import { CAPABILITY, NEGOTIATION } from "../words/settings.js";
import { ARTICLES } from "../words/sides.js";
import { type Claim, clauseBefore, isOfAnother } from "./claim.js";
import { dependenciesIn } from "./dependencies.js";
import { firstNamed } from "./first-named.js";
import { claimIn, HEADER_BLOCKS, isPlainlyDeclared, isUnderExtensions } from "./implied.js";
import { isNamedInText, mostNamed } from "./prominence.js";
import { isOnExtensions, trackOf } from "./role.js";
import { type Candidate, identifiersIn, isIdentifierShaped, isWebAddress, mayBeIdentifier } from "./shape.js";

const IS_DRAFT = /^status: (?:draft|propos)/im;
const QUOTED_KEY = /"([\w.-]+\/[\w.-]+)"[:\]]/g;

/**
 * The last resort, for a design note or a contract that never calls itself a spec: the vendor's extensions that its
 * header names, that it has peers declare, or else that it speaks of. A tutorial shows made-up or official ones, which
 * don't count, though a proposal may ask for a new official one. If there are several, the title or most of the
 * text must be about one of them.
 */
export function vendorClaims(outline: Outline, title: string, mentions: Claim[], shown: Advertisement[]): Claim[] {
  const track = trackOf(outline);
  if (!/^extension/i.test(track ?? "extension") || GUIDES.areIn(title)) return [];
  const needed = dependenciesIn(outline);
  const isDraft =
    PROPOSAL.areIn(title) || outline.blocks.slice(0, HEADER_BLOCKS).some(({ text }) => IS_DRAFT.test(text));
  const isOfVendor = ({ id }: Claim): boolean =>
    mayBeIdentifier(id) &&
    (prefixOf(id) !== OFFICIAL_PREFIX || (isDraft && !OFFICIAL_EXTENSIONS.has(id))) &&
    !SAMPLE_VENDORS.areIn(prefixOf(id)) &&
    !needed.has(id) &&
    // "Oak's MCP extensions" is a vendor's page on its own, where "Extensions" is one on extensions at large.
    (!isOnExtensions(title) || namesVendor(title, id));
  const names = `${title} ${posix.basename(outline.file)}`;
  const isNamed = ({ id }: Claim): boolean => shareOfName(id, names) >= 1 / 2;
  const declared = [...shown.filter(isUnderExtensions).map(claimIn), ...mentions.filter(({ isKey }) => isKey)];
  const surestFirst = [
    () => [...inHeader(outline), ...declared],
    () => spokenOf(outline, names),
    () => firstNamed(outline, title),
    // A proposal on a track would say so if its `_meta` key were an identifier too.
    () => (track === undefined ? keysInTitle(outline, title) : []),
  ];
  const surest = surestFirst.reduce<Claim[]>(
    (found, next) => (found.length > 0 ? found : next().filter(isOfVendor)),
    [],
  );
  // Other formats have `extensions` too, mostly with keys that have no domain.
  const plainly = new Set(shown.filter(isPlainlyDeclared).map(({ id }) => id));
  const withDomain = surest.filter(({ id }) => isIdentifierShaped(id) || plainly.has(id));
  const claims = withDomain.length > 0 ? withDomain : surest;
  const isSole = new Set(claims.map(({ id }) => id)).size === 1;
  // A proposal on something else may use an extension, and then has no word on it.
  const isOnlyShown = PROPOSAL.areIn(title) && !declared.some(({ id }) => isNamedInText(id, outline));
  if (isSole && !isOnlyShown) return claims;
  const named = claims.filter(isNamed);
  return named.length > 0 || isOnlyShown ? named : mostNamed(claims, outline);
}

/** What a sentence in any language has peers declare, or calls an extension in a document on the subject. */
function spokenOf({ blocks }: Outline, names: string): Claim[] {
  const sentences = blocks.filter((block) => !isAside(block)).flatMap((block) => sentencesOrRows(block, " "));
  const isOnDeclaring = sentences.some(({ text }) => NEGOTIATION.areIn(text) || text.includes("server/discover"));
  const isOwn = ({ id, before, after }: Candidate): boolean => {
    const clause = `${clauseBefore(before)} ${after}`;
    const isCalledSo =
      SAYS_EXTENSION.areIn(clause) && (isOnDeclaring || /^ is an? /.test(after) || shareOfName(id, names) > 0);
    const isDeclared = ANNOUNCES.close(ARTICLES.trimEnd(before)) || CAPABILITY.areIn(clauseBefore(before));
    return (isCalledSo || isDeclared) && !isOfAnother(before) && !isWebAddress(id);
  };
  return sentences
    .filter(({ text }) => text.includes("/") && !text.includes("_meta") && !isHypothetical(text))
    .flatMap(({ text, line }) => {
      const found = identifiersIn(text.slice(0, LONGEST_CLUE)).find(isOwn);
      return found ? { id: found.id, line, kind: "mention" } : [];
    });
}

/** An extension may be nothing but a `_meta` key, and its document is then named after that. */
function keysInTitle({ lines }: Outline, title: string): Claim[] {
  if (!lines.some((text) => text.includes("_meta"))) return [];
  return lines.flatMap((text, index) =>
    [...text.slice(0, LONGEST_CLUE).matchAll(QUOTED_KEY)].flatMap(([, id = ""]): Claim[] =>
      isIdentifierShaped(id) && shareOfName(id, title) === 1 ? [{ id, line: index + 1, kind: "mention" }] : [],
    ),
  );
}

/** A header field that holds an identifier, under any label and in any language. */
function inHeader({ blocks }: Outline): Claim[] {
  const fields = blocks
    .slice(0, HEADER_BLOCKS)
    .filter((block) => !isAside(block) && !columnTitlesOf(block).some((title) => title.includes("_meta")))
    .flatMap(labelledIn);
  return fields.flatMap(({ label, value, line }): Claim[] => {
    const [found] = identifiersIn(value);
    const isValue = found !== undefined && found.before === "" && !isWebAddress(found.id);
    return isValue && !isOfAnother(label) && !NOT_AN_EXTENSION.areIn(label)
      ? [{ id: found.id, line, kind: "mention" }]
      : [];
  });
}
