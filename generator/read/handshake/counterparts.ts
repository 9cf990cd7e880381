import { groupBy } from "../../model/collections.js";
import { otherSide } from "../../model/declarations.js";
import { type Advertisement, entriesOf } from "../examples/capabilities.js";

/** Of two examples in a section that differ in their fields, each is another side's. */
export function withCounterparts(advertisements: Advertisement[]): Advertisement[] {
  const bySection = groupBy(advertisements, ({ fence }) => fence.block.section);
  return advertisements.map((own) => {
    const together = bySection.get(own.fence.block.section) ?? [];
    const other = together.length === 2 && !own.sides ? together.find((it) => it !== own) : undefined;
    if (other?.sides?.length !== 1 || keysOf(own) === keysOf(other)) return own;
    return { ...own, sides: other.sides.map(otherSide) };
  });
}

function keysOf(shown: Advertisement): string {
  const keys = entriesOf(shown).map(({ key }) => key);
  return String(keys.sort());
}
