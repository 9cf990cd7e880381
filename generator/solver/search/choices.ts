import { type Formula, unfold } from "../logic/formulas.js";
import { cached } from "../logic/maps.js";
import type { Budget } from "./budget.js";

/** A disjunction, with those of its alternatives that are still possible. */
export interface Choice {
  formula: Formula;
  options: Formula[];
}

/** Picks the disjunction to split on. The order never changes an answer, but a poor one multiplies unrelated unions. */
export class Chooser {
  readonly #budget: Budget;
  readonly #names = new Map<Formula, ReadonlySet<string>>();
  readonly #failures = new Map<Formula, number>();

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  noteFailure(formula: Formula): void {
    this.#failures.set(formula, (this.#failures.get(formula) ?? 0) + 1);
  }

  /**
   * Nothing if all are met. Prefers one about the same fields as the `latest` assumption, where a conflict is likeliest; then the one that
   * ties most fields together, as the others fall apart without it; then one that has often been a dead end.
   */
  pick(open: Choice[], isMet: (choice: Choice) => boolean, latest: Formula): Choice | undefined {
    if (open.every(isMet)) return undefined;
    // One that has been a dead end will be again once the value is complete, even if the value meets it for now.
    const choices = open.filter((choice) => this.#failures.has(choice.formula) || !isMet(choice));
    if (choices.length === 1) return choices[0];
    const recent = this.#namesIn(latest);
    const ranked = choices.map((choice) => {
      const names = this.#namesIn(choice.formula);
      const [few, many] = names.size < recent.size ? [names, recent] : [recent, names];
      this.#budget.spend(1 + few.size);
      const related = Number([...few].some((name) => many.has(name)));
      return { choice, related, breadth: names.size, failures: this.#failures.get(choice.formula) ?? 0 };
    });
    ranked.sort(
      (a, b) =>
        b.related - a.related ||
        b.breadth - a.breadth ||
        b.failures - a.failures ||
        a.choice.options.length - b.choice.options.length,
    );
    return ranked[0]?.choice;
  }

  #namesIn(folded: Formula): ReadonlySet<string> {
    const formula = unfold(folded);
    return cached(this.#names, formula, () => {
      const { atom, operands } = formula;
      const names = atom?.kind === "field" ? [atom.name] : operands.flatMap((operand) => [...this.#namesIn(operand)]);
      this.#budget.spend(names.length);
      return new Set(names);
    });
  }
}
