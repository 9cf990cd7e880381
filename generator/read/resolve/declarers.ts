import type { Side } from "../../model/declarations.js";
import { type Fact, factsOf } from "../facts.js";

/** The facts, with whatever names no side given to the only side that is said, or else seems, to declare the extension. */
export function withSoleDeclarer(all: Fact[]): Fact[] {
  const side = soleDeclarer(all);
  const facts = all.filter((fact) => fact.kind !== "declarer" || !fact.isGuess);
  if (side === undefined) return facts;
  return facts.map((fact): Fact => {
    if (fact.kind === "setting") return { ...fact, sides: fact.sides ?? [side] };
    if (fact.kind === "settings-example") return { ...fact, side: fact.side ?? side };
    const isUnplaced = (fact.kind === "settings" || fact.kind === "declarer") && fact.isUnplaced;
    return isUnplaced ? { ...fact, sides: [side], isUnplaced: false } : fact;
  });
}

function soleDeclarer(facts: Fact[]): Side | undefined {
  const declarers = factsOf(facts, "declarer").filter(({ isDenied, isUnplaced }) => !isDenied && !isUnplaced);
  const withSettings = factsOf(facts, "setting").flatMap(({ sides = [] }) => sides);
  const said = new Set([...withSettings, ...declarers.flatMap(({ sides, isGuess }) => (isGuess ? [] : sides))]);
  const [side, other] = said.size > 0 ? said : new Set(declarers.flatMap(({ sides }) => sides));
  return other ? undefined : side;
}
