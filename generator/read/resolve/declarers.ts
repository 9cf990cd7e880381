import type { Side } from "../../model/declarations.js";
import { type Fact, factsOf, guessNote } from "../facts.js";
import { sole } from "../sole.js";

/** The facts, with whatever names no side given to the only side that is said, or else seems, to declare the extension. */
export function withSoleDeclarer(all: Fact[]): Fact[] {
  const side = soleDeclarer(all);
  const facts = all.filter((fact) => fact.kind !== "declarer" || !fact.isGuess);
  if (side === undefined) return facts;
  const placed = facts.map((fact): Fact => {
    if (fact.kind === "setting") return { ...fact, sides: fact.sides ?? [side] };
    if (fact.kind === "settings-example") return { ...fact, side: fact.side ?? side };
    const isUnplaced = (fact.kind === "settings" || fact.kind === "declarer") && fact.isUnplaced;
    return isUnplaced ? { ...fact, sides: [side], isUnplaced: false } : fact;
  });
  const isGuess = !factsOf(facts, "declarer").some(({ isUnplaced, isDenied }) => !isUnplaced && !isDenied);
  const unplaced = factsOf(facts, "setting").find(({ sides }) => isGuess && !sides);
  const reason = `Nothing says whose these settings are. They are read as the ${side}'s, since only it seems to declare the extension.`;
  return unplaced ? [...placed, guessNote(unplaced.span, reason)] : placed;
}

function soleDeclarer(facts: Fact[]): Side | undefined {
  const declarers = factsOf(facts, "declarer").filter(({ isDenied, isUnplaced }) => !isDenied && !isUnplaced);
  const withSettings = factsOf(facts, "setting").flatMap(({ sides = [] }) => sides);
  const said = [...withSettings, ...declarers.flatMap(({ sides, isGuess }) => (isGuess ? [] : sides))];
  return sole(said.length > 0 ? said : declarers.flatMap(({ sides }) => sides));
}
