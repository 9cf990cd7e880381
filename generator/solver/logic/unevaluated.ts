import { isJsonObject, type Json, type JsonObject } from "../../model/json.js";
import { resolveRef } from "../../schema/refs.js";
import { Undecided } from "../search/budget.js";
import type { Formula, Formulas } from "./formulas.js";
import { listOf, mapOf } from "./keywords.js";
import { listAt } from "./maps.js";
import type { Translation } from "./translate.js";

/** Each pattern or `contains` that counts only under a condition doubles the formula. */
const MAX_CONDITIONAL_COVERS = 12;

/** Things that a schema evaluates, each with the conditions under any of which it does. */
type Covers<Thing> = Map<Thing, Formula[]>;

export function unevaluatedProperties(t: Translation, schema: JsonObject, allowed: Formula): Formula {
  const f = t.formulas;
  const names: Covers<string> = new Map();
  const patterns: Covers<Formula> = new Map();
  for (const [part, condition] of appliedParts(t, schema)) {
    for (const name of Object.keys(mapOf(part.properties))) listAt(names, name).push(condition);
    for (const source of Object.keys(mapOf(part.patternProperties)))
      listAt(patterns, f.pattern(source)).push(condition);
    const takesRest = part.additionalProperties ?? (part === schema ? undefined : part.unevaluatedProperties);
    if (takesRest !== undefined) listAt(patterns, f.true).push(condition);
  }
  const named = [...names].map(([name, conditions]) => {
    const matching = [...patterns].filter(([{ atom }]) => atom?.kind !== "pattern" || atom.regExp.test(name));
    return f.or([f.field(name, allowed.not).not, ...conditions, ...matching.flatMap(([, others]) => others)]);
  });
  const anyName = f.among([...names.keys()]);
  return f.and([
    ...named,
    byCases(f, patterns, (covered) => f.someField(f.or([anyName, covered]).not, allowed.not).not),
  ]);
}

export function unevaluatedItems(t: Translation, schema: JsonObject, allowed: Formula): Formula {
  const f = t.formulas;
  const prefixes: Covers<number> = new Map();
  const contained: Covers<Formula> = new Map();
  for (const [part, condition] of appliedParts(t, schema)) {
    listAt(prefixes, listOf(part.prefixItems).length).push(condition);
    if (part.contains !== undefined) listAt(contained, t.of(part.contains)).push(condition);
    const takesRest = part.items ?? (part === schema ? undefined : part.unevaluatedItems);
    if (takesRest !== undefined) listAt(contained, f.true).push(condition);
  }
  return byCases(f, contained, (covered) => {
    const stray = f.or([allowed, covered]).not;
    return f.or([...prefixes].map(([length, conditions]) => f.and([f.or(conditions), f.someItems(length, stray).not])));
  });
}

/** `demand` of the union of those covers whose condition holds. A larger union must never make it stricter. */
function byCases(f: Formulas, covers: Covers<Formula>, demand: (covered: Formula) => Formula): Formula {
  const all = [...covers].map(([cover, conditions]) => ({ cover, condition: f.or(conditions) }));
  const conditional = all.filter(({ condition }) => condition !== f.true);
  if (conditional.length > MAX_CONDITIONAL_COVERS) {
    throw new Undecided(`an unevaluated* keyword depends on more than ${MAX_CONDITIONAL_COVERS} conditional patterns`);
  }
  const split = (index: number, covered: Formula): Formula => {
    const next = conditional[index];
    if (!next) return demand(covered);
    const withNext = f.and([next.condition, split(index + 1, f.or([covered, next.cover]))]);
    return f.or([split(index + 1, covered), withNext]);
  };
  return split(0, f.or(all.filter(({ condition }) => condition === f.true).map(({ cover }) => cover)));
}

/** `schema` and the subschemas that apply to the same value, each with the condition under which it counts. */
function appliedParts(t: Translation, schema: JsonObject): Map<JsonObject, Formula> {
  const f = t.formulas;
  const finished = new Map<JsonObject, [JsonObject, Formula][]>();
  const visit = (part: JsonObject): void => {
    if (finished.has(part)) return;
    const steps = inPlaceSteps(t, part).filter((step): step is [JsonObject, Formula] => isJsonObject(step[0]));
    for (const [next] of steps) visit(next);
    finished.set(part, steps);
  };
  visit(schema);

  const ways: Covers<JsonObject> = new Map([[schema, [f.true]]]);
  const parts = new Map<JsonObject, Formula>();
  // In reverse order of finishing, every way to a part is known before the part is left.
  for (const [part, steps] of [...finished].reverse()) {
    const reached = f.or(ways.get(part) ?? []);
    parts.set(part, reached);
    for (const [next, condition] of steps) listAt(ways, next).push(f.and([reached, condition]));
  }
  return parts;
}

function inPlaceSteps(t: Translation, part: JsonObject): [Json | undefined, Formula][] {
  const f = t.formulas;
  const steps: [Json | undefined, Formula][] = [];
  if (typeof part.$ref === "string") steps.push([resolveRef(t.root, part.$ref), f.true]);
  for (const member of listOf(part.allOf)) steps.push([member, f.true]);
  for (const branch of [...listOf(part.anyOf), ...listOf(part.oneOf)]) steps.push([branch, t.of(branch)]);
  for (const [name, dependent] of Object.entries(mapOf(part.dependentSchemas))) steps.push([dependent, f.field(name)]);
  if (part.if !== undefined) {
    const condition = t.of(part.if);
    steps.push([part.if, condition], [part.then, condition], [part.else, condition.not]);
  }
  return steps;
}
