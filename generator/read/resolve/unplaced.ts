import { otherSide, SIDES, type Side } from "../../model/declarations.js";
import { type Fact, factsOf } from "../facts.js";
import type { SettingFact } from "../handshake/facts.js";
import { sole } from "../sole.js";

/** The facts, with the settings that name no one side kept from a side that is said to have none, or to have others. */
export function withSettingsByElimination(facts: Fact[]): Fact[] {
  const settings = factsOf(facts, "setting");
  const declarers = factsOf(facts, "declarer").filter(({ sides }) => sides.length === 1);
  const ownOf = (side: Side): string[] => settings.flatMap(({ name, sides }) => (String(sides) === side ? name : []));
  const bare = sole(declarers.flatMap(({ sides, isBare, isDenied }) => (isBare || isDenied ? sides : [])));
  if (bare !== undefined && ownOf(bare).length === 0) {
    return facts.map((fact) => (isOfNoOneSide(fact) ? { ...fact, sides: [otherSide(bare)] } : fact));
  }
  const described = sole(SIDES.filter((side) => ownOf(side).length > 0));
  const isShown = settings.some(({ authority, sides }) => authority === "example" && String(sides) === described);
  const declares = (side: Side): boolean =>
    factsOf(facts, "declarer").some(
      ({ sides, isUnplaced, isGuess }) => sides.includes(side) && !isUnplaced && !isGuess,
    );
  if (described === undefined || !(isShown || declares(otherSide(described)))) return facts;
  const own = new Set(ownOf(described));
  const areOthers = settings.every(({ name, sides }) => sides !== undefined || !own.has(name));
  const isOther = (fact: Fact): fact is SettingFact => areOthers && fact.kind === "setting" && !fact.sides;
  return facts.map((fact) => (isOther(fact) ? { ...fact, sides: [otherSide(described)] } : fact));
}

function isOfNoOneSide(fact: Fact): fact is SettingFact {
  return fact.kind === "setting" && fact.sides?.length !== 1;
}
