import { CORE_METHODS } from "../../core/methods.js";
import type { CandidateFact, Fact, Seen } from "../facts.js";
import { isBeyondDoubt, isOwnResultType, keyVerdicts, methodVerdicts, type Verdict } from "./ownership.js";

/** The facts without those about what belongs to the core or to others. One about a doubtful name becomes a candidate. */
export function ownFacts(facts: Fact[]): Fact[] {
  const [methods, keys] = [methodVerdicts(facts), keyVerdicts(facts)];
  const areAllDeclared = facts.some(({ kind }) => kind === "all-methods");
  const foreignResultTypes = new Map<string, boolean>();
  return facts.flatMap((fact): Fact[] => {
    if (isBeyondDoubt(fact)) return [fact];
    if (fact.kind === "method") {
      if (areAllDeclared) return [];
      if (CORE_METHODS.has(fact.name)) return (fact.params ?? fact.result) ? [fact] : [];
      return judged(fact, fact.name, "method", methods.get(fact.name));
    }
    if (fact.kind === "meta") return judged(fact, fact.key, "_meta key", keys.get(fact.key));
    const resultType = fact.kind === "addition" ? fact.resultType : fact.kind === "candidate" ? fact.about : undefined;
    if (!resultType) return [fact];
    if (!foreignResultTypes.has(resultType)) foreignResultTypes.set(resultType, !isOwnResultType(resultType, facts));
    return foreignResultTypes.get(resultType) ? [] : [fact];
  });
}

function judged<T extends Fact>(fact: T, name: string, noun: string, verdict: Verdict | undefined): Fact[] {
  if (verdict === "own") return [fact];
  return verdict === "doubtful" ? [doubt(fact, name, noun)] : [];
}

function doubt({ span, authority }: Seen, about: string, noun: string): CandidateFact {
  const reason = `${about} looks like a ${noun}, but nothing says that the extension defines it.`;
  return { kind: "candidate", reason, about, span, authority };
}
