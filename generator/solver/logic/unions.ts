import type { Formula, Formulas } from "./formulas.js";
import { ANY_TYPE, OBJECT, type Scalar, TYPES } from "./types.js";

/** At least one of the branches. What they all demand is taken out, so that a shared base is looked into once. */
export function atLeastOne(formulas: Formulas, branches: Formula[]): Formula {
  const demands = branches.map((branch) => new Set(conjuncts(branch)));
  const common = [...(demands[0] ?? [])].filter((demand) => demands.every((others) => others.has(demand)));
  for (const own of demands) for (const demand of common) own.delete(demand);
  const rest = common.length === 0 ? branches : demands.map((own) => formulas.and([...own]));
  return formulas.and([...common, formulas.or(rest)]);
}

/** Exactly one of the branches, in a formula that grows in step with their number. */
export function exactlyOne(formulas: Formulas, branches: Formula[]): Formula {
  const some = atLeastOne(formulas, branches);
  const apart = typesKeptApart(branches);
  if (apart === ANY_TYPE) return some;
  const sorted = branches.toSorted((a, b) => a.id - b.id);
  return formulas.and([some, formulas.or([formulas.type(apart), atLeastTwo(formulas, sorted).not])]);
}

function atLeastTwo(formulas: Formulas, branches: Formula[]): Formula {
  if (branches.length < 2) return formulas.false;
  const middle = branches.length >> 1;
  const halves = [branches.slice(0, middle), branches.slice(middle)];
  const oneInEach = formulas.and(halves.map((half) => formulas.or(half)));
  return formulas.or([oneInEach, ...halves.map((half) => atLeastTwo(formulas, half))]);
}

/** The types in which listed values or a tag field keep the branches apart. There, `oneOf` is the same as `anyOf`. */
function typesKeptApart(branches: Formula[]): number {
  const isKeptApart = (type: number): boolean => {
    const rivals = branches.filter(({ may }) => may & type);
    if (rivals.length < 2) return true;
    if (type !== OBJECT) return allDifferent(rivals.map(listedValues));
    const tags = rivals.map(requiredTags);
    return [...(tags[0]?.keys() ?? [])].some((name) => allDifferent(tags.map((tag) => tag.get(name))));
  };
  return TYPES.filter(isKeptApart).reduce((all, type) => all | type, 0);
}

function allDifferent(sets: (ReadonlySet<Scalar> | undefined)[]): boolean {
  const values = sets.flatMap((set) => [...(set ?? [])]);
  return !sets.includes(undefined) && new Set(values).size === values.length;
}

export function conjuncts(formula: Formula): readonly Formula[] {
  return formula.kind === "and" ? formula.operands : [formula];
}

/** A list that has every value of the formula, where `enum` or `const` gives one. */
function listedValues(formula: Formula): ReadonlySet<Scalar> | undefined {
  for (const { kind, atom } of conjuncts(formula)) if (kind === "yes" && atom?.kind === "among") return atom.values;
  return undefined;
}

/** The fields that an object must have, with one of some listed values. */
function requiredTags(formula: Formula): Map<string, ReadonlySet<Scalar>> {
  const required = new Set<string>();
  const tags = new Map<string, ReadonlySet<Scalar>>();
  for (const { kind, atom } of conjuncts(formula).flatMap(ofObjects)) {
    if (atom?.kind !== "field") continue;
    if (kind === "yes") required.add(atom.name);
    const values = listedValues(kind === "yes" ? atom.value : atom.value.not);
    if (values) tags.set(atom.name, values);
  }
  return new Map([...tags].filter(([name]) => required.has(name)));
}

/** What a formula demands of objects. `required` is "not an object, or has these". */
function ofObjects(formula: Formula): readonly Formula[] {
  const options = formula.kind === "or" ? formula.operands.filter(({ may }) => may & OBJECT) : [];
  return options.length === 1 ? options.flatMap(conjuncts) : [formula];
}
