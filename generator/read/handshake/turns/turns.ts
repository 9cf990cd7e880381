import { groupBy } from "../../../model/collections.js";
import { otherSide } from "../../../model/declarations.js";
import type { Advertisement } from "../../examples/capabilities.js";
import { type Block, isBlock, type Outline } from "../../markdown/outline.js";
import { isByTheHandshake } from "../../prose/declaring.js";
import { isHypothetical } from "../../prose/scope.js";
import { isSpecifying } from "../../prose/statements.js";
import { sole } from "../../sole.js";
import { THE_ENTRY } from "../../words/declaring.js";
import { type Clause, clausesOf } from "./clauses.js";
import { leavesTheEntry, namesItsPlace, type Opening, openingOf } from "./openings.js";

/**
 * What a passage says of one party's entry in `capabilities.extensions`: from the clause in which that party declares
 * the extension, up to the next party's or to another subject.
 */
export interface Turn extends Opening {
  /** The clauses that go on from the first. */
  more: Clause[];
  /** The fence, table or list that it leads into. */
  leadsInto?: Block;
}

/** "`max`: …", "max: …" or "(a) `max`, …". */
const DEFINES_A_NAME = /^\s*(?:\(\w\) )?(?:`\w+`\s*[:,(—–-]|[a-z]\w*\s*:)/;

/** `shown` has the extension's capability examples. */
export function readTurns({ blocks }: Outline, id: string, shown: Advertisement[]): Turn[] {
  const shownIn = groupBy(shown, ({ fence }) => fence.block.section);
  return [...groupBy(blocks, ({ section }) => section)].flatMap(([section, own]) => {
    const examples = shownIn.get(section) ?? [];
    return withCounterparts(turnsIn(own, id, examples.length > 0), examples);
  });
}

/** The turns that lead into a block, by that block. */
export function turnsByBlock(turns: Turn[]): Map<Block, Turn> {
  return new Map(turns.flatMap((turn) => (turn.leadsInto ? [[turn.leadsInto, turn]] : [])));
}

/** `blocks` are those of one section. */
function turnsIn(blocks: Block[], id: string, hasExample: boolean): Turn[] {
  const turns: Turn[] = [];
  let open: Turn | undefined;
  for (const block of blocks) {
    if (open && !goesOn(open, block)) open = undefined;
    if (open && !isBlock(block, "paragraph")) open.leadsInto ??= block;
    const isNear = hasExample || turns.length > 0 || isOnDeclaring(block, id);
    if (!isNear || !isSpecifying(block)) continue;
    for (const clause of clausesOf(block)) {
      const isReal = !isHypothetical(clause.text);
      const isItem = open !== undefined && block !== open.first.block && clause.text.startsWith("`");
      const opening = isReal && !isItem ? openingOf(clause, { id, last: turns.at(-1) }) : undefined;
      if (opening) {
        open = { ...opening, more: [] };
        turns.push(open);
      } else if (isItem || (isReal && !leavesTheEntry(clause.text, id))) open?.more.push(clause);
      else if (block === open?.first.block) open = undefined;
    }
  }
  return turns;
}

function isOnDeclaring(block: Block, id: string): boolean {
  const { text } = block;
  return (
    isByTheHandshake(block) || namesItsPlace(text, id) || /capability\s(?:entry|object)|`server\/discover`/.test(text)
  );
}

/** A turn ends with its paragraph, unless a colon leads on to a block, or to a run of paragraphs that each define a name. */
function goesOn({ first, more, leadsInto }: Turn, block: Block): boolean {
  const last = more.at(-1) ?? first;
  const isLedInto = /[:：]$/.test(last.text) && last.block === block.previous;
  if (!isBlock(block, "paragraph")) return isLedInto;
  if (leadsInto) return block.within?.list === leadsInto;
  return (isLedInto || last.block !== first.block) && DEFINES_A_NAME.test(block.text);
}

/** A party that declares it "under the same key" is the other side than the one that is named or shown. */
function withCounterparts(turns: Turn[], examples: Advertisement[]): Turn[] {
  const known = sole([...turns.filter(({ isOfEntry }) => isOfEntry), ...examples].flatMap(({ sides = [] }) => sides));
  if (known === undefined || !turns.some(({ first }) => THE_ENTRY.areIn(first.text))) return turns;
  return turns.map((turn) => (turn.hasSubject && !turn.sides ? { ...turn, sides: [otherSide(known)] } : turn));
}
