import type { Json } from "../../model/json.js";
import type { Formula } from "../logic/formulas.js";
import { ARRAY, BOOLEAN, NULL, OBJECT, type Scalar, STRING, typeOf } from "../logic/types.js";
import { findArray } from "./arrays.js";
import { type Choice, Chooser } from "./choices.js";
import { Facts } from "./facts.js";
import { findNumber } from "./numbers.js";
import { fieldIsPossible, findObject } from "./objects.js";
import type { Solver } from "./solver.js";
import { findString } from "./strings.js";

/**
 * Looks for a value of one type. It builds the simplest value that has the atoms assumed so far, and splits only on
 * a disjunction that this value fails, so unions that don't matter are never expanded.
 */
export class Search {
  readonly #solver: Solver;
  readonly #facts: Facts;
  /** Alternatives that have failed under the current assumptions. */
  readonly #refuted = new Set<Formula>();
  readonly #chooser: Chooser;

  constructor(solver: Solver, type: number) {
    this.#solver = solver;
    this.#facts = new Facts(type, solver.budget);
    this.#chooser = new Chooser(solver.budget);
  }

  run(formula: Formula, undecided: readonly Formula[] = []): Json | undefined {
    const { budget } = this.#solver;
    const mark = this.#facts.mark;
    const added: Formula[] = [];
    budget.enter();
    const possible = this.#facts.assume(formula, added) && (mark === 0 || this.#fieldsArePossible(mark));
    const choices = possible ? this.#propagate(undecided.concat(added)) : undefined;
    const value = choices && this.#complete(choices, formula);
    this.#facts.backTo(mark);
    budget.leave();
    return value;
  }

  /** Drops an alternative by its own fields, such as a discriminator, before a whole object is built. */
  #fieldsArePossible(mark: number): boolean {
    const isPossible = ({ atom }: Formula): boolean =>
      atom?.kind !== "field" || fieldIsPossible(this.#solver, this.#facts, atom.name);
    return this.#facts.since(mark).every(isPossible);
  }

  /** Assumes every alternative that is the last of its disjunction, and returns the real choices that remain. */
  #propagate(disjunctions: Formula[]): Choice[] | undefined {
    const facts = this.#facts;
    const mark = facts.mark;
    const choices: Choice[] = [];
    // The list grows while it is read.
    for (const formula of disjunctions) {
      this.#solver.budget.spend(formula.operands.length);
      if (formula.operands.some((option) => facts.implies(option))) continue;
      const options = formula.operands.filter((option) => !facts.implies(option.not) && !this.#refuted.has(option));
      if (options.length > 1) choices.push({ formula, options });
      else if (!options[0] || !facts.assume(options[0], disjunctions)) return this.#fail(formula);
    }
    return facts.mark === mark || choices.length === 0
      ? choices
      : this.#propagate(choices.map(({ formula }) => formula));
  }

  #complete(choices: Choice[], latest: Formula): Json | undefined {
    const value = this.#simplestValue();
    if (value === undefined) return undefined;
    const isMet = ({ formula }: Choice): boolean => this.#solver.membership.holds(formula, value);
    const choice = this.#chooser.pick(choices, isMet, latest);
    if (!choice) return value;
    const others = choices.filter((other) => other !== choice).map(({ formula }) => formula);
    return this.#split(choice, others);
  }

  #split({ formula, options }: Choice, others: Formula[]): Json | undefined {
    let value: Json | undefined;
    for (const option of options.sort((a, b) => a.height - b.height)) {
      value = this.run(option, others);
      if (value !== undefined) break;
      this.#refuted.add(option);
    }
    for (const option of options) this.#refuted.delete(option);
    return value === undefined ? this.#fail(formula) : value;
  }

  #fail(formula: Formula): undefined {
    this.#chooser.noteFailure(formula);
    return undefined;
  }

  #simplestValue(): Json | undefined {
    const [solver, facts] = [this.#solver, this.#facts];
    if (facts.type === OBJECT) return findObject(solver, facts);
    if (facts.type === ARRAY) return findArray(solver, facts);

    const literals = facts.literals();
    const fits = (value: Scalar): boolean =>
      typeOf(value) === facts.type && literals.every((literal) => solver.membership.holds(literal, value));
    const [listed] = facts.asserted("among");
    if (listed) return [...listed.values].find(fits);
    if (facts.type === BOOLEAN || facts.type === NULL) return [true, false, null].find(fits);
    return facts.type === STRING ? findString(solver, facts, fits) : findNumber(solver, facts, fits);
  }
}
