import { CORE_METHODS, kindByName } from "../../core/methods.js";
import { type Addition, additionKey, type Method, PARTS } from "../../model/declarations.js";
import { type AdditionFact, type Fact, factsOf, type MethodFact } from "../facts.js";
import { inDocumentOrder, isWrittenOut, placed, type Ranked, rankedBy, stated, statedShape } from "./precedence.js";

export function resolveMethods(facts: Fact[]): Method[] {
  const own = methodFacts(facts).filter(({ name }) => !CORE_METHODS.has(name));
  return inDocumentOrder(rankedBy(own, ({ name }) => name).map(methodFrom));
}

export function resolveAdditions(facts: Fact[]): Addition[] {
  const onCore = methodFacts(facts).filter(({ name }) => CORE_METHODS.has(name));
  const all = [...factsOf(facts, "addition"), ...onCore.flatMap(asAdditions)];
  const additions = rankedBy(all, additionKey).map((group): Addition => {
    const [{ method, part, resultType }] = group;
    return { method, part, resultType, shape: statedShape(group, "body"), ...placed(group) };
  });
  return inDocumentOrder(additions);
}

function methodFacts(facts: Fact[]): MethodFact[] {
  const areAllDeclared = facts.some(({ kind }) => kind === "all-methods");
  const counts = (fact: MethodFact): boolean => isWrittenOut(fact) || (fact.account ?? "documents") !== "documents";
  return factsOf(facts, "method").filter((fact) => !areAllDeclared || counts(fact));
}

function asAdditions({ name: method, span, authority, isDropped, ...parts }: MethodFact): AdditionFact[] {
  return PARTS.filter((part) => isDropped || parts[part]).map((part) => ({
    ...{ kind: "addition", method, part, resultType: null, body: parts[part] },
    ...{ span, authority, isDropped: isDropped ?? false },
  }));
}

function methodFrom(facts: Ranked<MethodFact>): Method {
  const [{ name }] = facts;
  const kind = stated(facts, "messageKind") ?? kindByName(name) ?? "request";
  const isExact = facts.some((fact) => isWrittenOut(fact) && (fact.params ?? fact.result) !== undefined);
  const route = facts.find(({ from, elsewhere }) => from !== undefined || elsewhere !== undefined);
  // It takes `from=server` to make the server the sender of a request that is written out.
  const usualSender = isExact && kind === "request" ? "client" : null;
  return {
    name,
    kind,
    from: route?.elsewhere ? null : (route?.from ?? usualSender),
    elsewhere: route?.elsewhere ?? null,
    when: stated(facts, "when"),
    isExact,
    description: stated(facts, "description"),
    params: statedShape(facts, "params"),
    result: kind === "request" ? statedShape(facts, "result") : null,
    ...placed(facts),
  };
}
