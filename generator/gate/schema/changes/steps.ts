import { isJsonObject, type Json } from "../../../model/json.js";
import { childValue } from "../../../schema/pointer.js";
import type { Formula, Formulas } from "../../../solver/logic/formulas.js";
import { listOf, mapOf } from "../../../solver/logic/keywords.js";
import type { Translation } from "../../../solver/logic/translate.js";
import { STRING } from "../../../solver/logic/types.js";
import type { Solver } from "../../../solver/search/solver.js";
import type { Field } from "./fields.js";
import type { Match } from "./pairing.js";
import { fieldParts, itemParts, type Part, subpart, valuesOf } from "./parts.js";
import { type Both, both } from "./versions.js";

/** Beyond this, key patterns aren't told apart any further; the check of the whole schema still covers them. */
const MAX_REGIONS = 64;

/** A way from a value to some of its fields or items, with the subschemas that apply to them. */
export interface Step {
  /** The segment of a pointer: a name, an index or `*`. */
  key: string;
  kind: "field" | "key" | "item";
  parts: Both<Part[]>;
  /** The values that have such a member in `formula`. */
  some(formula: Formula): Formula;
  members(value: Json): Json[];
}

export function stepsOf(t: Both<Translation>, solver: Solver, match: Match, fields: Field[]): Step[] {
  const f = solver.formulas;
  const parts = both((version) => match.variant[version].parts);
  const named = fields
    .filter(({ fate }) => fate === "kept")
    .map(({ name, parts }) => memberStep(name, "field", parts, (formula) => f.field(name, formula)));
  const steps = [...named, ...keySteps(t, solver, parts, fields), ...itemSteps(f, parts)];
  return steps.filter(({ parts }) => parts.old.length + parts.new.length > 0);
}

function memberStep(key: string, kind: Step["kind"], parts: Both<Part[]>, some: Step["some"]): Step {
  return { key, kind, parts, some, members: (value) => [childValue(value, key)].filter((one) => one !== undefined) };
}

/** One step for each group of undeclared keys that the patterns of both versions treat alike. */
function keySteps(t: Both<Translation>, solver: Solver, parts: Both<Part[]>, fields: Field[]): Step[] {
  const f = solver.formulas;
  const all = [...parts.old, ...parts.new];
  const sources = new Set(valuesOf(all, "patternProperties").flatMap((map) => Object.keys(mapOf(map))));
  const others = [...valuesOf(all, "additionalProperties"), ...valuesOf(all, "unevaluatedProperties")];
  if (sources.size + others.length === 0) return [];

  let regions = [f.and([f.type(STRING), f.among(fields.map(({ name }) => name)).not])];
  for (const pattern of [...sources].map((source) => f.pattern(source))) {
    const halves = regions.flatMap((region) => [f.and([region, pattern]), f.and([region, pattern.not])]);
    regions = halves.filter((region) => solver.decide([region]).result === "yes").slice(0, MAX_REGIONS);
  }
  return regions.flatMap((region): Step[] => {
    const sample = solver.decide([region]);
    if (sample.result !== "yes") return [];
    const members = (value: Json): Json[] =>
      Object.entries(isJsonObject(value) ? value : {})
        .filter(([name]) => solver.membership.holds(region, name))
        .map(([, member]) => member);
    const applying = both((version) => fieldParts(t[version], parts[version], String(sample.witness)));
    return [{ key: "*", kind: "key", parts: applying, some: (formula) => f.someField(region, formula), members }];
  });
}

function itemSteps(f: Formulas, parts: Both<Part[]>): Step[] {
  const prefixes = valuesOf([...parts.old, ...parts.new], "prefixItems").map((prefix) => listOf(prefix).length);
  const length = Math.max(0, ...prefixes);
  const at = (index: number): Both<Part[]> => both((version) => itemParts(parts[version], index));
  const tail = (from: number, applying: Both<Part[]>): Step => ({
    key: "*",
    kind: "item",
    parts: applying,
    some: (formula) => f.someItems(from, formula),
    members: (value) => (Array.isArray(value) ? value.slice(from) : []),
  });
  const contained = both((version) => parts[version].flatMap((part) => subpart(part, "contains")));
  return [
    ...Array.from({ length }, (_, index) => memberStep(`${index}`, "item", at(index), (item) => f.item(index, item))),
    tail(length, at(length)),
    ...(contained.old.length === 1 && contained.new.length === 1 ? [tail(0, contained)] : []),
  ];
}
