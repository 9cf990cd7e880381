import { SIDES, type Side } from "../../model/declarations.js";
import { type Fact, factsOf } from "../facts.js";

/** The facts, with the other side's settings given to a side that has none described and is said to share them. */
export function withSharedSettings(facts: Fact[]): Fact[] {
  const sharing = factsOf(facts, "sharing");
  const taker = SIDES.find((side) => sharing.some(({ sides }) => sides.includes(side)) && !isDescribed(side, facts));
  if (taker === undefined) return facts;
  const said = sharing.filter(({ sides }) => sides.includes(taker));
  const sharesAll = said.some(({ names }) => names === undefined);
  const named = new Set(said.flatMap(({ names = [] }) => names));
  const lacking = new Set(said.flatMap(({ except = [] }) => except));
  const copies = factsOf(facts, "setting").flatMap((fact) => {
    if (lacking.has(fact.name)) return [];
    if (sharesAll) return { ...fact, sides: [taker] };
    // That one side must have a setting doesn't say that the other must.
    return named.has(fact.name) ? { ...fact, sides: [taker], required: undefined } : [];
  });
  return [...facts, ...copies];
}

/** Whether a side has settings of its own, or is shown with none. */
export function isDescribed(side: Side, facts: Fact[]): boolean {
  const descriptions = [...factsOf(facts, "setting"), ...factsOf(facts, "settings")];
  return (
    descriptions.some(({ sides = SIDES }) => sides.includes(side)) ||
    factsOf(facts, "settings-example").some((it) => it.side === side)
  );
}
