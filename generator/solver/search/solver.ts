import type { Json } from "../../model/json.js";
import { type Formula, type Formulas, unfold } from "../logic/formulas.js";
import { TYPES } from "../logic/types.js";
import type { Verdict } from "../verdict.js";
import { Budget, reasonOf } from "./budget.js";
import { Membership } from "./membership.js";
import { Patterns } from "./patterns.js";
import { Search } from "./search.js";

/** The outcome of a goal. With neither part, the goal is proved empty. */
interface Outcome {
  value?: Json;
  doubt?: string;
}

/** Finds a value that satisfies a formula, or proves that there is none. */
export class Solver {
  readonly formulas: Formulas;
  readonly budget: Budget = new Budget();
  readonly membership: Membership = new Membership(this.budget);
  readonly patterns: Patterns = new Patterns(this.budget);
  readonly #outcomes = new Map<Formula, Outcome>();
  /**
   * Goals taken to be empty for now: those in progress, since a smallest value never contains another value of its
   * own goal, and those that were found empty on that assumption.
   */
  readonly #pending: Formula[] = [];
  readonly #places = new Map<Formula, number>();
  /** The earliest place in `#pending` that the current goal has relied on. */
  #reliedOn = Infinity;
  #doubt: string | undefined;

  constructor(formulas: Formulas) {
    this.formulas = formulas;
  }

  /** Whether some value satisfies all the formulas. Each call has a budget of its own. */
  decide(formulas: readonly Formula[]): Verdict {
    this.budget.startQuestion();
    this.#doubt = undefined;
    try {
      const witness = this.find(formulas);
      if (witness !== undefined) return { result: "yes", witness };
    } catch (error) {
      this.#doubt = reasonOf(error);
      this.#release(0);
    }
    return this.#doubt === undefined ? { result: "no" } : { result: "unknown", reason: this.#doubt };
  }

  /** A value that satisfies all the formulas, as a step towards the current question. */
  find(formulas: readonly Formula[]): Json | undefined {
    this.budget.spend(formulas.reduce((steps, { operands }) => steps + operands.length, 1));
    const goal = this.formulas.and(formulas.map(unfold));
    const place = this.#places.get(goal);
    if (place !== undefined) {
      this.#reliedOn = Math.min(this.#reliedOn, place);
      return undefined;
    }
    const { value, doubt } = this.#outcomes.get(goal) ?? this.#pursue(goal);
    this.#doubt ??= doubt;
    return value;
  }

  /** Records that a branch was given up without proof. Unless another branch has a value, the answer is unknown. */
  giveUp(reason: string): undefined {
    this.#doubt ??= reason;
    return undefined;
  }

  #pursue(goal: Formula): Outcome {
    const outer = { reliedOn: this.#reliedOn, doubt: this.#doubt };
    const place = this.#pending.push(goal) - 1;
    this.#places.set(goal, place);
    this.#reliedOn = Infinity;
    this.#doubt = undefined;

    const value = this.#search(goal);
    const outcome: Outcome = value === undefined ? { doubt: this.#doubt } : { value };
    if (value !== undefined) {
      this.#release(place);
      this.#outcomes.set(goal, outcome);
    } else if (this.#reliedOn >= place) {
      for (const settled of this.#release(place)) this.#outcomes.set(settled, outcome);
    } else outer.reliedOn = Math.min(outer.reliedOn, this.#reliedOn);

    this.#reliedOn = outer.reliedOn;
    this.#doubt = outer.doubt;
    return outcome;
  }

  #search(goal: Formula): Json | undefined {
    for (const type of TYPES) {
      const value = goal.may & type ? new Search(this, type).run(goal) : undefined;
      if (value !== undefined) return value;
    }
    return undefined;
  }

  #release(place: number): Formula[] {
    const released = this.#pending.splice(place);
    for (const goal of released) this.#places.delete(goal);
    return released;
  }
}
