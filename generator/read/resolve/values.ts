import { CORE_ERRORS } from "../../core/errors.js";
import { groupBy } from "../../model/collections.js";
import type { Constant, WireError } from "../../model/declarations.js";
import { compareText } from "../../model/json.js";
import { type ErrorFact, type Fact, factsOf } from "../facts.js";
import { withNamesakeData } from "./namesakes.js";
import { inDocumentOrder, placed, type Ranked, rankedBy, statedShape, strongestFirst } from "./precedence.js";

export function resolveConstants(facts: Fact[]): Constant[] {
  const groups = rankedBy(factsOf(facts, "constant"), ({ name }) => name);
  return inDocumentOrder(groups.map((group) => ({ name: group[0].name, value: group[0].value, ...placed(group) })));
}

export function resolveErrors(facts: Fact[]): WireError[] {
  const errors = withNamesakeData(factsOf(facts, "error"), facts);
  const byName = groupBy(strongestFirst(errors), ({ name }) => name);
  const agreed = strongestFirst([...byName].flatMap(([name, named]) => (name === undefined ? named : agreeing(named))));
  return inDocumentOrder([...groupBy(agreed, ({ code }) => code).values()].flatMap(errorsWithOneCode));
}

/** Where sources give one name different codes, the strongest is right. */
function agreeing(named: ErrorFact[]): ErrorFact[] {
  const codes = new Set(strongestOf(named).map(({ code }) => code));
  // A name that one source gives several codes, such as `ProtocolError`, is that of a class of errors.
  if (codes.size > 1) return named.map((fact) => ({ ...fact, name: undefined }));
  return named.filter(({ code }) => codes.has(code));
}

/** A code is one error, unless the strongest source that names it gives it several names. */
function errorsWithOneCode(facts: ErrorFact[]): WireError[] {
  const naming = facts.find(({ name }) => name !== undefined);
  const names = new Set(facts.flatMap(({ name, authority }) => (authority === naming?.authority && name) || []));
  const nameFor = ({ name = "" }: ErrorFact): string => (names.has(name) ? name : (naming?.name ?? ""));
  return rankedBy(facts, nameFor).map((group) => ({
    code: group[0].code,
    name: nameFor(group[0]) || null,
    message: messageOf(group),
    data: statedShape(group, "data"),
    ...placed(group),
  }));
}

/** A core code has its usual message, unless the text gives it one of its own. Order plays no part. */
function messageOf(facts: Ranked<ErrorFact>): string | null {
  const telling = strongestOf(facts.filter(({ message }) => message !== undefined));
  const [first, second] = [...new Set(telling.flatMap(({ message }) => message ?? []))].sort(compareText);
  const isStated = second === undefined && telling[0]?.authority !== "example";
  return (isStated ? first : undefined) ?? CORE_ERRORS.get(facts[0].code) ?? first ?? null;
}

/** Of facts that are ranked, those with the highest authority. */
function strongestOf(ranked: ErrorFact[]): ErrorFact[] {
  return ranked.filter(({ authority }) => authority === ranked[0]?.authority);
}
