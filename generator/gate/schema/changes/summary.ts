import { type Formula, unfold } from "../../../solver/logic/formulas.js";
import { ANY_TYPE, type Scalar, typeOf } from "../../../solver/logic/types.js";

// What a formula shows at a glance. Both answers may say too much, never too little.

const TYPES = new WeakMap<Formula, number>();
const VALUES = new WeakMap<Formula, Map<number, Scalar[] | undefined>>();

/** The types that its values may have. Unlike `may`, this looks through recursive references. */
export function typesOf(folded: Formula): number {
  const formula = unfold(folded);
  if (formula.atom) return formula.may;
  let types = TYPES.get(formula);
  if (types === undefined) {
    const each = formula.operands.map(typesOf);
    types = formula.kind === "and" ? each.reduce((a, b) => a & b, ANY_TYPE) : each.reduce((a, b) => a | b, 0);
    TYPES.set(formula, types);
  }
  return types;
}

/** Its values of some types, if `enum` and `const` list them all. */
export function valuesListed(folded: Formula, types: number): Scalar[] | undefined {
  const formula = unfold(folded);
  const { kind, atom, operands } = formula;
  if (!(typesOf(formula) & types)) return [];
  if (kind === "yes" && atom?.kind === "among") return [...atom.values].filter((value) => typeOf(value) & types);
  if (atom) return undefined;
  const known = VALUES.get(formula) ?? new Map<number, Scalar[] | undefined>();
  if (!known.has(types)) {
    const lists = operands.map((operand) => valuesListed(operand, types)).filter((list) => list !== undefined);
    const union = lists.length === operands.length ? [...new Set(lists.flat())] : undefined;
    const shortest = lists.sort((a, b) => a.length - b.length)[0];
    VALUES.set(formula, known.set(types, kind === "and" ? shortest : union));
  }
  return known.get(types);
}
