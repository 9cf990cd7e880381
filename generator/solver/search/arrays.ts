import type { Json } from "../../model/json.js";
import type { AtomOf, Formula } from "../logic/formulas.js";
import { listAt } from "../logic/maps.js";
import { DistinctValues } from "./distinct.js";
import type { Facts } from "./facts.js";
import type { Solver } from "./solver.js";

const MAX_ITEMS = 100_000;

/** Counts the items of a kind: an array `needs` at least `least` of them, or must have fewer. */
type Counter = AtomOf<"someItems"> & { needs: boolean };

/** What one item is to be, and the counts with it. */
interface Cell {
  formula: Formula;
  counts: number[];
}

/** A short array that has the facts. */
export function findArray(solver: Solver, facts: Facts): Json[] | undefined {
  return new ArrayBuilder(solver, facts).build();
}

class ArrayBuilder {
  readonly #solver: Solver;
  readonly #atIndex = new Map<number, Formula[]>();
  readonly #bans: AtomOf<"someItems">[];
  readonly #counters: Counter[];
  readonly #distinct: DistinctValues | undefined;
  readonly #needsTwins: boolean;
  readonly #minLength: number = 0;
  readonly #maxLength: number = Infinity;
  /** From this index on, all positions are alike. */
  readonly #tail: number = 0;

  constructor(solver: Solver, facts: Facts) {
    this.#solver = solver;
    for (const { index, value } of facts.asserted("item")) {
      this.#minLength = Math.max(this.#minLength, index + 1);
      if (value !== solver.formulas.true) listAt(this.#atIndex, index).push(value);
    }
    for (const { index, value } of facts.denied("item")) {
      if (value === solver.formulas.true) this.#maxLength = Math.min(this.#maxLength, index);
      else listAt(this.#atIndex, index).push(value.not);
    }
    const limits = facts.denied("someItems");
    this.#bans = limits.filter(({ least }) => least === 1);
    this.#counters = [
      ...facts.asserted("someItems").map((atom) => ({ ...atom, needs: true })),
      ...limits.filter(({ least }) => least > 1).map((atom) => ({ ...atom, needs: false })),
    ];
    for (const index of this.#atIndex.keys()) this.#tail = Math.max(this.#tail, index + 1);
    for (const { from } of [...this.#bans, ...this.#counters]) this.#tail = Math.max(this.#tail, from);
    this.#distinct = facts.denied("duplicates").length > 0 ? new DistinctValues(solver) : undefined;
    this.#needsTwins = facts.asserted("duplicates").length > 0;
  }

  build(): Json[] | undefined {
    if (this.#minLength > this.#maxLength || !this.#counters.every((counter) => this.#isMeetable(counter))) {
      return undefined;
    }
    if (this.#minLength > MAX_ITEMS) return this.#solver.giveUp(`an example would need ${this.#minLength} items`);
    if (!this.#needsTwins) return this.#arrange();
    for (let second = 1; second <= this.#tail + 1 && second < this.#maxLength; second++) {
      for (let first = 0; first < second; first++) {
        const items = this.#arrange([first, second]);
        if (items) return items;
      }
    }
    return undefined;
  }

  /** A quick test of one counter alone, which spares trying every way to meet the others. */
  #isMeetable({ needs, from, least, value }: Counter): boolean {
    if (!needs) return true;
    if (from + least > this.#maxLength) return false;
    for (let index = from; index <= this.#tail; index++) {
      if (this.#solver.find([this.#demandAt(index), value]) !== undefined) return true;
    }
    return false;
  }

  /** Chooses a cell for one position after another, depth first. The positions `twins` get the same value. */
  #arrange(twins?: [number, number]): Json[] | undefined {
    const f = this.#solver.formulas;
    const [first, second] = twins ?? [-1, -1];
    const minLength = Math.max(this.#minLength, second + 1);
    const deadEnds = new Set<string>();
    const chosen: Cell[] = [];
    const options: Iterator<Cell>[] = [];
    const start = this.#counters.map(() => 0);
    for (;;) {
      this.#solver.budget.spend(10);
      const index = chosen.length;
      const counts = chosen.at(-1)?.counts ?? start;
      if (options.length === index) {
        if (index >= minLength && this.#shortfall(counts) === 0) break;
        // What can follow depends only on the counts, unless items must equal or differ from earlier ones.
        const key = this.#distinct || (index > first && index <= second) ? undefined : `${index} ${counts}`;
        const isHopeless = (key && deadEnds.has(key)) || index + this.#shortfall(counts) > this.#maxLength;
        if (key) deadEnds.add(key);
        const demand = f.and([this.#demandAt(index), (index === second && chosen[first]?.formula) || f.true]);
        const mustCount = index >= Math.max(minLength, this.#tail);
        options.push(isHopeless ? [].values() : this.#cells(index, demand, counts, mustCount));
      }
      const next = options[index]?.next();
      if (next?.done === false) {
        if (this.#distinct?.assign(index, next.value.formula) !== false) chosen.push(next.value);
      } else {
        options.pop();
        if (!chosen.pop()) return undefined;
      }
    }
    if (this.#distinct) return this.#distinct.values(chosen.length);
    const formulas = chosen.map((cell, index) => ((index === first && chosen[second]) || cell).formula);
    return formulas.map((formula) => this.#solver.find([formula]) as Json);
  }

  /** The fewest further items that could meet the counters. */
  #shortfall(counts: number[]): number {
    return this.#counters.reduce(
      (most, { needs, least }, i) => Math.max(most, needs ? least - (counts[i] ?? 0) : 0),
      0,
    );
  }

  #demandAt(index: number): Formula {
    const bans = this.#bans.filter(({ from }) => from <= index).map(({ value }) => value.not);
    return this.#solver.formulas.and([...(this.#atIndex.get(index) ?? []), ...bans]);
  }

  /**
   * The ways in which an item can stand to the counters, the most helpful first.
   * `mustCount`: the array could end here, so an item that meets no need is pointless.
   */
  *#cells(index: number, formula: Formula, counts: number[], mustCount: boolean, position = 0): Generator<Cell> {
    if (this.#solver.find([formula]) === undefined) return;
    const counter = this.#counters[position];
    if (!counter) {
      if (!mustCount) yield { formula, counts };
      return;
    }
    const { needs, from, least, value } = counter;
    const count = counts[position] ?? 0;
    const f = this.#solver.formulas;
    const rest = (narrowed: Formula, newCounts: number[], helps: boolean): Generator<Cell> =>
      this.#cells(index, narrowed, newCounts, mustCount && !helps, position + 1);
    if (index < from || count >= least) return yield* rest(formula, counts, false);
    if (!needs) yield* rest(f.and([formula, value.not]), counts, false);
    if (needs || count + 1 < least) yield* rest(f.and([formula, value]), counts.with(position, count + 1), needs);
    if (needs) yield* rest(f.and([formula, value.not]), counts, false);
  }
}
