import type { Advertisement } from "../examples/capabilities.js";
import type { Outline } from "../markdown/outline.js";
import { LONGEST_CLUE, leadOf, subjectOf, wordsOf } from "../prose/scope.js";
import { BUILDS_ON, THIS_EXTENSION, THIS_FEATURE } from "../words/identifier.js";
import { type Claim, clauseBefore } from "./claim.js";
import { isProposal, speaksAsExtension } from "./role.js";
import { identifiersIn, isIdentifierShaped } from "./shape.js";

const TITLE_FILLERS = new Set(["mcp", "the", "for", "over", "in", "extension", "spec", "specification"]);

/** Without a statement, a document that speaks as a spec defines what it introduces or advertises. */
export function impliedClaims(outline: Outline, title: string, mentions: Claim[], all: Advertisement[]): Claim[] {
  const advertisements = all.filter((it) => isIdentifierShaped(it.id) && isUnderExtensions(it));
  const advertised = advertisements.map(({ id, entry }): Claim => ({ id, line: entry.line, kind: "mention" }));
  const shown = new Set(advertised.map(({ id }) => id));
  const needed = dependenciesIn(outline);
  const isNamed = ({ id }: Pick<Claim, "id">): boolean => shareOfName(id, title) === 1;

  // "Ledger" is the title of the extension, and "Writing a ledger client" that of a guide to it.
  const isTitle = ({ id }: Claim): boolean => subjectOfTitle(title) === subjectOf(id);
  const isIntroduced = shown.size === 1 && mentions.some(({ id }) => shown.has(id));
  // A proposal shows other extensions' examples too. Its own is one that it is named after, or calls "this".
  const proposed = advertisements.filter(
    (it) =>
      isNamed(it) ||
      (!needed.has(it.id) && (shareOfName(it.id, title) >= 1 / 2 || (shown.size === 1 && isCalledThis(it)))),
  );
  const isEvident = isProposal(outline, title) ? proposed.length > 0 : advertised.some(isTitle) || isIntroduced;
  const isSpec = speaksAsExtension(outline, title, advertised.some(isNamed));
  if (!isEvident && !isSpec) return [];

  const isOwn = (claim: Claim): boolean =>
    isSpec || proposed.length === 0
      ? isNamed(claim) || !needed.has(claim.id)
      : proposed.some(({ id }) => id === claim.id);
  const mentioned = mentions.filter(
    (claim) => isOwn(claim) && (shown.has(claim.id) || isNamed(claim) || shown.size === 0),
  );
  return mentioned.length > 0 ? mentioned : advertised.filter(isOwn);
}

/** How much of an identifier's name a text has, from 0 to 1. */
export function shareOfName(id: string, text: string): number {
  const known = new Set(wordsOf(text));
  const words = subjectOf(id).split(" ");
  return words.filter((word) => known.has(word)).length / words.length;
}

/** A fragment may as well be of `_meta`, unless the sentence before it says where it stands. */
function isUnderExtensions({ entry, fence }: Advertisement): boolean {
  return entry.parent.holder?.key === "extensions" || /`[\w.]*extensions`/.test(leadOf(fence.block).at(-1) ?? "");
}

function isCalledThis({ fence }: Advertisement): boolean {
  return leadOf(fence.block).some((text) => THIS_EXTENSION.areIn(text) || THIS_FEATURE.areIn(text));
}

/** The identifiers that a document says it builds on. */
export function dependenciesIn({ blocks }: Outline): Set<string> {
  const candidates = blocks
    .flatMap(({ sentences }) => sentences)
    .flatMap(({ text }) => identifiersIn(text.slice(0, LONGEST_CLUE)));
  return new Set(candidates.filter(({ before }) => BUILDS_ON.areIn(clauseBefore(before))).map(({ id }) => id));
}

function subjectOfTitle(title: string): string {
  const [main = ""] = title.split(/: | [-–—(]/);
  return wordsOf(main)
    .filter((word) => !TITLE_FILLERS.has(word))
    .join(" ");
}
