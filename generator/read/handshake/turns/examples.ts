import { groupBy } from "../../../model/collections.js";
import { SIDES } from "../../../model/declarations.js";
import type { Advertisement } from "../../examples/capabilities.js";
import { type Fence, fenceOf } from "../../examples/fences.js";
import { fenceAfter } from "../../examples/inline.js";
import { literalOf } from "../../examples/literal.js";
import type { Block } from "../../markdown/outline.js";
import { codeSpans, firstMemberIn } from "../../prose/text.js";
import { loneObjectIn } from "../bare-examples.js";
import { type Turn, turnsByBlock } from "./turns.js";

/** The examples, each with the side of the turn that it stands in, and with the objects that only a turn shows to be some. */
export function withTurns(known: Advertisement[], turns: Turn[], fences: Fence[], id: string): Advertisement[] {
  const byLine = groupBy(turns, ({ first }) => first.line);
  const byBlock = turnsByBlock(turns);
  const placed = known.map((shown) => {
    const holder = byLine.get(shown.entry.line)?.find(({ first }) => first.text.includes(textOf(shown)));
    return { ...shown, sides: holder?.sides ?? shown.sides ?? byBlock.get(shown.fence.block)?.sides };
  });
  const taken = new Set(known.map(placeOf));
  const fenceIn = new Map(fences.map((fence) => [fence.block, fence]));
  // A side's example is mostly whole, so another object beside it is something else.
  const shownSides = new Set(placed.flatMap(({ sides = [] }) => sides));
  const unshown = turns.filter(({ sides = SIDES }) => !sides.some((side) => shownSides.has(side)));
  const further = unshown.flatMap((turn) =>
    fencesOf(turn, fenceIn).flatMap((fence): Advertisement[] => {
      const entry = loneObjectIn(fence);
      return entry ? [{ id, entry, fence, sides: turn.sides }] : [];
    }),
  );
  return [...placed, ...further.filter((shown) => !taken.has(placeOf(shown)))];
}

/** The fence that a turn leads into, and the first object in its opening. */
function fencesOf(
  { first, object, isOfEntry, hasSubject, leadsInto }: Turn,
  fenceIn: Map<Block | undefined, Fence>,
): Fence[] {
  if (!isOfEntry || !hasSubject) return [];
  const span = codeSpans(object).find((code) => firstMemberIn(code) !== undefined);
  const fence = span === undefined ? fenceIn.get(leadsInto) : fenceOf(fenceAfter([first], span, first.block));
  return fence ? [fence] : [];
}

function textOf({ entry, fence }: Advertisement): string {
  const { start, end } = literalOf(entry) ?? {};
  return fence.text.slice(start, end);
}

function placeOf(shown: Advertisement): string {
  return `${shown.entry.line} ${textOf(shown)}`;
}
