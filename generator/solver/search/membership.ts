import { getOwn, type Json, type JsonObject, lengthOf } from "../../model/json.js";
import type { Atom, Formula } from "../logic/formulas.js";
import { cached } from "../logic/maps.js";
import { isScalar, type Scalar, typeOf } from "../logic/types.js";
import type { Budget } from "./budget.js";
import { divides, toDecimal } from "./decimal.js";

const CHARACTERS_PER_STEP = 32;

/** Tests values against formulas, for the search to see what its current example still lacks. */
export class Membership {
  readonly #budget: Budget;
  readonly #known = new Map<Json, Map<Formula, boolean>>();

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  holds(formula: Formula, value: Json): boolean {
    const type = typeOf(value);
    if (formula.must & type) return true;
    if (!(formula.may & type)) return false;
    this.#budget.spend(1);
    if (formula.atom) return this.#atomHolds(formula.atom, value) === (formula.kind === "yes");

    // Formulas and examples both share their parts, so without a memory this would be exponential.
    const results = cached(this.#known, value, () => new Map<Formula, boolean>());
    const test = (operand: Formula): boolean => this.holds(operand, value);
    const { kind, operands } = formula;
    return cached(results, formula, () => (kind === "and" ? operands.every(test) : operands.some(test)));
  }

  /** The value has the type that the atom speaks of. */
  #atomHolds(atom: Atom, value: Json): boolean {
    switch (atom.kind) {
      case "type":
        return true;
      case "reference":
        return this.holds(atom.target, value);
      case "among":
        return atom.values.has(value as Scalar);
      case "above":
        return (value as number) > atom.limit || (atom.orEqual && value === atom.limit);
      case "multiple":
        return divides(toDecimal(atom.of), toDecimal(value as number));
      case "pattern":
        return atom.regExp.test(value as string);
      case "size":
        if (typeof value !== "string") return this.#counted(Object.keys(value ?? {})).length >= atom.least;
        this.#budget.spend(value.length / CHARACTERS_PER_STEP);
        return lengthOf(value) >= atom.least;
      case "field":
        return this.#has(atom.value, getOwn(value as JsonObject, atom.name));
      case "someField":
        return this.#counted(Object.entries(value as JsonObject)).some(
          ([name, field]) => this.holds(atom.names, name) && this.holds(atom.value, field),
        );
      case "item":
        return this.#has(atom.value, (value as Json[])[atom.index]);
      case "someItems": {
        const items = this.#counted((value as Json[]).slice(atom.from));
        return items.filter((item) => this.holds(atom.value, item)).length >= atom.least;
      }
      case "duplicates":
        return new Set((value as Json[]).map((item) => this.identity(item))).size < (value as Json[]).length;
    }
  }

  /** A text that two values share exactly if they are equal. */
  identity(value: Json): string {
    this.#budget.spend(1);
    if (isScalar(value)) return JSON.stringify(value);
    const members = Object.entries(value).map(([key, member]) => JSON.stringify(key) + this.identity(member));
    return `${Array.isArray(value) ? "[" : "{"}${members.sort()})`;
  }

  #has(formula: Formula, member: Json | undefined): boolean {
    return member !== undefined && this.holds(formula, member);
  }

  #counted<T>(members: T[]): T[] {
    this.#budget.spend(members.length);
    return members;
  }
}
