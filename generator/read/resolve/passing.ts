import { SIDES } from "../../model/declarations.js";
import { type Fact, guessNote } from "../facts.js";
import { isDescribed } from "./sharing.js";

/**
 * The facts, with each name that merely stands where a setting might either dropped, if its side is described in a surer
 * way, or else listed as a guess.
 */
export function withPassingNamesSettled(facts: Fact[]): Fact[] {
  const surer = facts.filter((fact) => fact.kind !== "setting" || fact.inText === undefined);
  const described = SIDES.filter((side) => isDescribed(side, surer));
  return facts.flatMap((fact): Fact[] => {
    if (fact.kind !== "setting" || fact.inText !== "passing") return [fact];
    if ((fact.sides ?? SIDES).some((side) => described.includes(side))) return [];
    const reason = `${fact.name} is read as a setting only because it stands where the extension is declared.`;
    return [fact, guessNote(fact.span, reason)];
  });
}
