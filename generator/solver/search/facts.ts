import { type Atom, type AtomOf, type Formula, unfold } from "../logic/formulas.js";
import { listAt } from "../logic/maps.js";
import type { Budget } from "./budget.js";

/** What a search has assumed so far about a value of one type. Assumptions are taken back in reverse order. */
export class Facts {
  readonly type: number;
  readonly #budget: Budget;
  readonly #assumed = new Set<Formula>();
  readonly #trail: Formula[] = [];
  /** Atoms by kind, with the denied ones apart. */
  readonly #atoms = { yes: new Map<string, Formula[]>(), no: new Map<string, Formula[]>() };
  readonly #fields = new Map<string, Formula[]>();

  constructor(type: number, budget: Budget) {
    this.type = type;
    this.#budget = budget;
  }

  /** Assumes a formula and adds the choices it leaves open to `choices`. False if it is plainly contradicted. */
  assume(folded: Formula, choices: Formula[]): boolean {
    const formula = unfold(folded);
    this.#budget.spend(1);
    if (this.implies(formula)) return true;
    if (this.implies(formula.not)) return false;
    this.#assumed.add(formula);
    this.#trail.push(formula);
    if (formula.kind === "and") return formula.operands.every((operand) => this.assume(operand, choices));
    if (formula.kind === "or") choices.push(formula);
    for (const list of this.#listsFor(formula)) list.push(formula);
    return true;
  }

  /** Whether the formula follows at a glance. */
  implies(formula: Formula): boolean {
    return (formula.must & this.type) !== 0 || this.#assumed.has(formula);
  }

  /** A point to go back to. */
  get mark(): number {
    return this.#trail.length;
  }

  since(mark: number): Formula[] {
    return this.#trail.slice(mark);
  }

  backTo(mark: number): void {
    for (const formula of this.#trail.splice(mark)) {
      this.#assumed.delete(formula);
      for (const list of this.#listsFor(formula)) list.pop();
    }
  }

  asserted<Kind extends Atom["kind"]>(kind: Kind): AtomOf<Kind>[] {
    return this.#atomsOf("yes", kind);
  }

  denied<Kind extends Atom["kind"]>(kind: Kind): AtomOf<Kind>[] {
    return this.#atomsOf("no", kind);
  }

  /** The asserted and denied `field` atoms about one name. */
  about(name: string): readonly Formula[] {
    return this.#fields.get(name) ?? [];
  }

  /** The range that the `size` atoms leave. */
  sizes(): { min: number; max: number } {
    return {
      min: this.asserted("size").reduce((min, { least }) => Math.max(min, least), 0),
      max: this.denied("size").reduce((max, { least }) => Math.min(max, least - 1), Infinity),
    };
  }

  /** Every assumed atom, as a formula. */
  literals(): Formula[] {
    this.#budget.spend(this.#trail.length);
    return this.#trail.filter((formula) => formula.atom);
  }

  #atomsOf<Kind extends Atom["kind"]>(sign: "yes" | "no", kind: Kind): AtomOf<Kind>[] {
    const list = this.#atoms[sign].get(kind) ?? [];
    this.#budget.spend(list.length);
    return list.map(({ atom }) => atom as AtomOf<Kind>);
  }

  #listsFor({ kind, atom }: Formula): Formula[][] {
    if (!atom) return [];
    const byKind = listAt(kind === "yes" ? this.#atoms.yes : this.#atoms.no, atom.kind);
    return atom.kind === "field" ? [byKind, listAt(this.#fields, atom.name)] : [byKind];
  }
}
