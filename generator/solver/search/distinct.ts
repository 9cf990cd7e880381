import type { Json } from "../../model/json.js";
import type { Formula } from "../logic/formulas.js";
import { listAt } from "../logic/maps.js";
import type { Solver } from "./solver.js";

interface Candidate {
  value: Json;
  identity: string;
}

/** Gives each position of an array a value of its own: a bipartite matching, over values found as they are needed. */
export class DistinctValues {
  readonly #solver: Solver;
  readonly #candidates = new Map<Formula, Candidate[]>();
  readonly #positions: { formula: Formula; holds?: Candidate }[] = [];
  readonly #holders = new Map<string, number>();

  constructor(solver: Solver) {
    this.#solver = solver;
  }

  /** Forgets the positions from `index` on, and finds a value for that one, moving others aside if need be. */
  assign(index: number, formula: Formula): boolean {
    for (const { holds } of this.#positions.splice(index)) if (holds) this.#holders.delete(holds.identity);
    this.#positions.push({ formula });
    return this.#place(index, new Set());
  }

  values(count: number): Json[] {
    return this.#positions.slice(0, count).map(({ holds }) => holds?.value ?? null);
  }

  #place(index: number, visited: Set<Formula>): boolean {
    const position = this.#positions[index];
    // A second position with the same formula has no other values to offer.
    if (!position || visited.has(position.formula)) return false;
    visited.add(position.formula);
    const moveAside = ({ identity }: Candidate): boolean => this.#place(this.#holders.get(identity) ?? -1, visited);
    const candidate = this.#freeCandidate(position.formula) ?? this.#candidates.get(position.formula)?.find(moveAside);
    if (!candidate) return false;
    position.holds = candidate;
    this.#holders.set(candidate.identity, index);
    return true;
  }

  #freeCandidate(formula: Formula): Candidate | undefined {
    const { formulas, membership, budget } = this.#solver;
    const known = listAt(this.#candidates, formula);
    for (;;) {
      budget.spend(5 * known.length);
      const free = known.find(({ identity }) => !this.#holders.has(identity));
      if (free) return free;
      const value = this.#solver.find([formula, formulas.among(known.map((candidate) => candidate.value)).not]);
      if (value === undefined) return undefined;
      known.push({ value, identity: membership.identity(value) });
    }
  }
}
