import { isExtensionMap } from "../../core/capabilities.js";
import { OFFICIAL_PREFIX } from "../../core/methods.js";
import { prefixOf } from "../../model/identifier.js";
import { type Advertisement, isArgument } from "../examples/capabilities.js";
import { holdersOf } from "../examples/literal.js";
import type { Block, Outline } from "../markdown/outline.js";
import { EXTENSIONS_MAP } from "../prose/declaring.js";
import { shareOfName, subjectOf, wordsOf } from "../prose/names.js";
import { isAboutNegotiation, leadOf } from "../prose/scope.js";
import { LONGEST_CLUE } from "../prose/text.js";
import { GUIDES, THIS_EXTENSION, THIS_FEATURE } from "../words/identifier.js";
import { type Claim, isOfAnother } from "./claim.js";
import { dependenciesIn } from "./dependencies.js";
import { callsItselfExtension, isNormative, isOnExtensions, isProposal, speaksAsExtension } from "./role.js";
import { identifiersIn, isIdentifierShaped, mayBeIdentifier } from "./shape.js";

const TITLE_FILLERS = new Set([
  "mcp",
  "the",
  "for",
  "over",
  "in",
  "extension",
  "and",
  "a",
  "of",
  "to",
  "with",
  "sep",
  "spec",
  "specification",
]);

/** The title and the header stand within this many blocks. */
export const HEADER_BLOCKS = 10;

/** Without a statement, a document that speaks as a spec defines what it introduces or advertises. */
export function impliedClaims(outline: Outline, title: string, mentions: Claim[], all: Advertisement[]): Claim[] {
  const needed = dependenciesIn(outline);
  const isNamed = ({ id }: Pick<Claim, "id">): boolean => shareOfName(id, title) === 1;
  const isTaught = ({ id }: Claim): boolean => prefixOf(id) === OFFICIAL_PREFIX && GUIDES.areIn(title);
  const isFree = (it: Claim): boolean => (isNamed(it) || !needed.has(it.id)) && !isTaught(it);
  const isOwnWithNoDomain = (it: Advertisement): boolean => isPlainlyDeclared(it) && shareOfName(it.id, title) >= 1 / 2;
  const examples = all.filter((it) => (isIdentifierShaped(it.id) || isOwnWithNoDomain(it)) && isUnderExtensions(it));
  const shown = new Set(examples.map(({ id }) => id));

  const isSpec = speaksAsExtension(outline, title, examples.some(isNamed));
  const evident = isProposal(outline, title)
    ? proposed(examples, title)
    : specified(outline, title, mentions, examples);
  const mayBeOwn = (it: Claim): boolean => isFree(it) && (isSpec || evident.some(({ id }) => id === it.id));
  const mentioned = mentions.filter((it) => shown.size === 0 || shown.has(it.id) || isNamed(it));
  const inExamples = examples.map(claimIn);
  const titled = [...mentioned, ...inExamples].filter(isNamed);
  const tiers = [titled, mentioned, inExamples, evident].map((claims) => claims.filter(mayBeOwn));
  return (
    tiers.find((claims) => claims.length > 0) ??
    (callsItselfExtension(title) ? spelledByTitle(outline, title).filter(isFree) : [])
  );
}

/** An identifier of several words that the text names anywhere, and that the title has all the words of. */
function spelledByTitle({ blocks }: Outline, title: string): Claim[] {
  return blocks.flatMap(mentionsIn).filter(({ id }) => subjectOf(id).includes(" ") && shareOfName(id, title) === 1);
}

/** A proposal shows other extensions' examples too. Its own is one that it is named after, or introduces as its subject. */
function proposed(examples: Advertisement[], title: string): Claim[] {
  const isOnly = new Set(examples.map(({ id }) => id)).size === 1;
  const topic = new Set(titleWords(title));
  const isAboutSubject = (text: string): boolean =>
    THIS_EXTENSION.areIn(text) ||
    THIS_FEATURE.areIn(text) ||
    (text.includes("MUST") && wordsOf(text).some((word) => topic.has(word)));
  return examples
    .filter(({ id, fence }) => shareOfName(id, title) >= 1 / 2 || (isOnly && leadOf(fence.block).some(isAboutSubject)))
    .map(claimIn);
}

/** Any other document's own is one that its title stands for, or the only one that it tells peers to declare. */
function specified(outline: Outline, title: string, mentions: Claim[], examples: Advertisement[]): Claim[] {
  const isSpec = isNormative(outline);
  const inHeader = isSpec ? outline.blocks.slice(0, HEADER_BLOCKS).flatMap(mentionsIn) : [];
  const titled = [...examples.map(claimIn), ...(isSpec ? mentions : []), ...inHeader].filter(({ id }) =>
    isTitleOf(id, title),
  );
  if (titled.length > 0) return titled;
  const keyed = isSpec ? mentions.filter(({ isKey }) => isKey) : [];
  const [first, ...others] = [...examples.map(claimIn), ...keyed];
  if (!first || others.some(({ id }) => id !== first.id) || isOnExtensions(title)) return [];
  const isNegotiated = isSpec && examples.some(({ fence }) => isAboutNegotiation(fence.block.section));
  return isNegotiated || mentions.some(({ id }) => id === first.id) ? [first] : [];
}

export function claimIn({ id, entry }: Advertisement): Claim {
  return { id, line: entry.line, kind: "mention" };
}

function mentionsIn({ sentences }: Block): Claim[] {
  return sentences.flatMap(({ text, line }) =>
    (text.includes("_meta") ? [] : identifiersIn(text.slice(0, LONGEST_CLUE)))
      .filter(({ before }) => !isOfAnother(before))
      .map(({ id }): Claim => ({ id, line, kind: "mention" })),
  );
}

/** "Ledger" and "Shared ledgers" are titles of the extension, and "Writing a ledger client" that of a guide to it. */
function isTitleOf(id: string, title: string): boolean {
  const [main = ""] = title.split(/: | [-–—(]/);
  const name = subjectOf(id).split(" ");
  const words = titleWords(main);
  const shared = words.filter((word) => name.includes(word)).length;
  return 2 * shared >= Math.max(words.length, name.length);
}

function titleWords(title: string): string[] {
  return wordsOf(title).filter((word) => !TITLE_FILLERS.has(word));
}

/** Other formats have `extensions` too, so a name with no domain must be shown among capabilities. */
export function isPlainlyDeclared({ id, entry }: Advertisement): boolean {
  return mayBeIdentifier(id) && holdersOf(entry).some(({ key = "" }) => /capabilities$/i.test(key));
}

/** A fragment may as well be of `_meta`, unless the sentence before it says where it stands. */
export function isUnderExtensions({ entry, fence }: Advertisement): boolean {
  return (
    isExtensionMap(entry.parent.holder?.key) ||
    isArgument(entry.parent.holder) ||
    EXTENSIONS_MAP.test(leadOf(fence.block).at(-1) ?? "")
  );
}
