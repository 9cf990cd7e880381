import { otherSide, SIDES } from "../../model/declarations.js";
import { spanAt } from "../../model/place.js";
import type { Block } from "../markdown/outline.js";
import type { Sentence } from "../markdown/sentences.js";
import type { Page } from "../page.js";
import { namesVendor } from "../prose/names.js";
import { introOf, isAside } from "../prose/scope.js";
import { partiesIn, type Sides, sidesOfRole } from "../prose/sides.js";
import { LONGEST_CLUE } from "../prose/text.js";
import type { Recogniser } from "../recogniser.js";
import { sole } from "../sole.js";
import { DECLARES } from "../words/declaring.js";
import { INSPECTS, OF_THE_SERVER, SERVER_ROLES } from "../words/sides.js";
import type { DeclarerFact } from "./facts.js";

const UNPLACED = '```json\n{ "capabilities": { "extensions": { "com.example/ledger": { "max": 1 } } } }\n```';

/** Weaker signs of who declares the extension. They count only where nothing names a client or a server as doing so. */
export const likelyDeclarers: Recogniser = {
  name: "likely-declarers",
  yields: ["declarer"],
  recognise: (page) => {
    const clues = cluesOf(page);
    const guesses = clues.flatMap(({ text, line }): DeclarerFact[] => {
      const sides =
        sidesOfRole(text) ?? (OF_THE_SERVER.areIn(text.replaceAll("`", "")) ? sidesBesideServer(text) : undefined);
      return sides ? guess(sides, line, page) : [];
    });
    if (guesses.length > 0) return guesses;
    const byTitle = fromOpening(page);
    return byTitle.length > 0 ? byTitle : fromUnnamedSide(clues, page);
  },
  examples: [
    ["## Negotiation\n\nThe platform advertises it when it connects.", "declarer client isGuess=true"],
    [`## Discovery\n\n${UNPLACED}`, "declarer server isGuess=true"],
    ["## Negotiation\n\nIt stands in the answer to `server/discover`.", "declarer server isGuess=true"],
    ["## Negotiation\n\nExample advertises it. A client may ignore it.", "declarer server isGuess=true"],
    [`## Negotiation\n\n${UNPLACED}\n\nAn older client will ignore it.`, "declarer server isGuess=true"],
  ],
  counterexamples: [
    UNPLACED,
    "## Books\n\nThe provider lists its books.",
    "## Negotiation\n\nIt is shown to the provider.",
  ],
};

/** The sentences on the negotiation or on the identifier, and what stands above each example of it. */
function cluesOf({ id, outline, evidence, advertisements }: Page): Sentence[] {
  const above = (block: Block) => [block.section.title, ...introOf(block)].map((text) => ({ text, line: block.line }));
  const sentences = outline.blocks
    .filter((block) => !isAside(block))
    .flatMap((block) => block.sentences.filter(({ text }) => evidence.isInNegotiation(block) || text.includes(id)));
  const clues = [...sentences, ...advertisements.flatMap(({ fence }) => above(fence.block))];
  const byText = new Map(clues.map(({ text, line }) => [text.slice(0, LONGEST_CLUE), line]));
  return [...byText].map(([text, line]) => ({ text, line }));
}

/** "in the server's `server/discover` and in the client's `_meta`" is said of both. */
function sidesBesideServer(text: string): Sides {
  return /\bclient['’]s\b/i.test(text) ? SIDES : ["server"];
}

/** A contract that is titled for plugins or providers says what they declare. */
function fromOpening(page: Page): DeclarerFact[] {
  const [title] = page.outline.sections;
  if (!title || page.advertisements.length === 0 || !SERVER_ROLES.areIn(title.title)) return [];
  return guess(["server"], title.line, page);
}

/**
 * A text may name one side only, and have it look for the extension or ignore it, or have the vendor's own product
 * declare it. Then the other side is the one that does.
 */
function fromUnnamedSide(clues: Sentence[], page: Page): DeclarerFact[] {
  const isOfVendor = ({ text }: Sentence): boolean =>
    namesVendor(text.slice(0, DECLARES.find(text)?.start ?? 0), page.id);
  const isOfReader = ({ text }: Sentence): boolean =>
    page.advertisements.length > 0 &&
    partiesIn(text).some(({ after }) => INSPECTS.areIn(after) || /\bignore/.test(after));
  const said = clues.find(isOfVendor) ?? clues.find(isOfReader);
  const named = said && sole(clues.flatMap(({ text }) => partiesIn(text)).map(({ side }) => side));
  return said && named ? guess([otherSide(named)], said.line, page) : [];
}

function guess(sides: Sides, line: number, { outline: { file } }: Page): DeclarerFact[] {
  return [{ kind: "declarer", sides, isGuess: true, span: spanAt({ file, line }), authority: "list" }];
}
