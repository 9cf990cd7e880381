import { groupBy } from "../../model/collections.js";
import type { Constant, WireError } from "../../model/declarations.js";
import { type ErrorFact, type Fact, factsOf } from "../facts.js";
import { inDocumentOrder, placed, rankedBy, stated, statedShape, strongestFirst } from "./precedence.js";

export function resolveConstants(facts: Fact[]): Constant[] {
  const groups = rankedBy(factsOf(facts, "constant"), ({ name }) => name);
  return inDocumentOrder(groups.map((group) => ({ name: group[0].name, value: group[0].value, ...placed(group) })));
}

export function resolveErrors(facts: Fact[]): WireError[] {
  const ranked = strongestFirst(factsOf(facts, "error"));
  // Where sources give one name different codes, the strongest is right.
  const byName = groupBy(ranked, ({ name }) => name);
  const agreed = ranked.filter(({ name, code }) => name === undefined || byName.get(name)?.[0]?.code === code);
  return inDocumentOrder([...groupBy(agreed, ({ code }) => code).values()].flatMap(errorsWithOneCode));
}

/** A code is one error, unless the strongest source that names it gives it several names. */
function errorsWithOneCode(facts: ErrorFact[]): WireError[] {
  const naming = facts.find(({ name }) => name !== undefined);
  const names = new Set(facts.flatMap(({ name, authority }) => (authority === naming?.authority && name) || []));
  const nameFor = ({ name = "" }: ErrorFact): string => (names.has(name) ? name : (naming?.name ?? ""));
  return rankedBy(facts, nameFor).map((group) => ({
    code: group[0].code,
    name: nameFor(group[0]) || null,
    message: stated(group, "message"),
    data: statedShape(group, "data"),
    ...placed(group),
  }));
}
