import { type Json, type JsonObject, setOwn } from "../../model/json.js";
import type { AtomOf, Formula } from "../logic/formulas.js";
import { STRING } from "../logic/types.js";
import type { Facts } from "./facts.js";
import type { Solver } from "./solver.js";

type Demand = AtomOf<"someField">;

/** An object with the fields that the facts call for, and no others. */
export function findObject(solver: Solver, facts: Facts): JsonObject | undefined {
  return new ObjectBuilder(solver, facts).build();
}

/** False if the facts call for a field that can have no value. */
export function fieldIsPossible(solver: Solver, facts: Facts, name: string): boolean {
  const isRequired = facts.about(name).some(({ kind }) => kind === "yes");
  return !isRequired || solver.find(constraintsOn(solver, facts, name)) !== undefined;
}

function constraintsOn(solver: Solver, facts: Facts, name: string): Formula[] {
  const constraints = facts.about(name).map(({ kind, atom }) => {
    const { value } = atom as AtomOf<"field">;
    return kind === "yes" ? value : value.not;
  });
  for (const { names, value } of facts.denied("someField")) {
    if (solver.membership.holds(names, name)) constraints.push(value.not);
  }
  return constraints;
}

class ObjectBuilder {
  readonly #solver: Solver;
  readonly #facts: Facts;
  readonly #sizes: { min: number; max: number };
  /** Each calls for some field of a kind, whatever its name. */
  readonly #demands: Demand[];
  readonly #fields = new Map<string, { constraints: Formula[]; value: Json }>();

  constructor(solver: Solver, facts: Facts) {
    this.#solver = solver;
    this.#facts = facts;
    this.#sizes = facts.sizes();
    this.#demands = facts.asserted("someField");
  }

  build(): JsonObject | undefined {
    const required = new Set(this.#facts.asserted("field").map(({ name }) => name));
    if (Math.max(required.size, this.#sizes.min) > this.#sizes.max) return undefined;
    // Formulas are numbered as the schema is read, so this is the order in which it has its fields.
    const rank = (name: string): number => this.#facts.about(name).reduce((min, { id }) => Math.min(min, id), Infinity);
    for (const name of [...required].sort((a, b) => rank(a) - rank(b))) if (!this.#put(name)) return undefined;
    // Each demand alone first: one that can't be met would otherwise fail once for every way to meet the others.
    const isMeetable = (demand: Demand): boolean => this.#tryEachWay(demand, () => true, false);
    if (this.#demands.length > 1 && !this.#demands.every(isMeetable)) return undefined;
    if (!this.#meet(0)) return undefined;

    const object: JsonObject = {};
    for (const [name, { value }] of this.#fields) setOwn(object, name, value);
    return object;
  }

  /** Adds a field, or a further constraint to one, if a value is left for it. */
  #put(name: string, ...further: Formula[]): boolean {
    const known = this.#fields.get(name)?.constraints ?? constraintsOn(this.#solver, this.#facts, name);
    const constraints = [...known, ...further];
    const value = this.#solver.find(constraints);
    if (value !== undefined) this.#fields.set(name, { constraints, value });
    return value !== undefined;
  }

  #meet(index: number): boolean {
    const demand = this.#demands[index];
    return demand ? this.#tryEachWay(demand, () => this.#meet(index + 1), true) : this.#fill();
  }

  /** Meets a demand with one field after another until `proceed` succeeds, and then keeps that field if asked to. */
  #tryEachWay(demand: Demand, proceed: () => boolean, keep: boolean): boolean {
    for (const name of this.#namesFor(demand)) {
      const previous = this.#fields.get(name);
      if (!this.#put(name, demand.value)) continue;
      const succeeded = proceed();
      if (succeeded && keep) return true;
      if (previous) this.#fields.set(name, previous);
      else this.#fields.delete(name);
      if (succeeded) return true;
    }
    return false;
  }

  *#namesFor({ names, value }: Demand): Generator<string> {
    const isDemanded = (name: string): boolean => this.#solver.membership.holds(names, name);
    yield* [...this.#fields.keys()].filter(isDemanded);
    if (this.#fields.size >= this.#sizes.max) return;
    for (const region of this.#regions(names, value)) yield* this.#freshName(region);
    yield* this.#knownNames().filter((name) => !this.#fields.has(name) && isDemanded(name));
  }

  /** Adds fields until there are enough. They don't affect one another, so any will do. */
  #fill(): boolean {
    const isFull = (): boolean => this.#fields.size >= this.#sizes.min;
    if (isFull()) return true;
    const before = new Set(this.#fields.keys());
    for (const name of this.#knownNames()) if (!before.has(name) && this.#put(name) && isFull()) return true;
    const anything = this.#solver.formulas.true;
    for (const region of this.#regions(anything, anything)) {
      while (this.#freshName(region).some((name) => this.#put(name))) if (isFull()) return true;
    }
    for (const name of this.#fields.keys()) if (!before.has(name)) this.#fields.delete(name);
    return false;
  }

  /**
   * Splits `names` into regions whose members the facts treat alike, so that one name can stand for a region.
   * Leaves out the regions where no field can have a value in `value`.
   */
  *#regions(names: Formula, value: Formula): Generator<Formula> {
    const solver = this.#solver;
    const f = solver.formulas;
    const cuts = [
      ...this.#facts.denied("someField").map((ban) => ({ names: ban.names, inside: ban.value.not })),
      ...this.#demands.map((demand) => ({ names: demand.names, inside: f.true })),
    ];
    const stack = [{ region: f.and([f.type(STRING), names]), allowed: value, index: 0 }];
    for (let top = stack.pop(); top; top = stack.pop()) {
      const { region, allowed, index } = top;
      if (allowed === f.false || solver.find([region]) === undefined) continue;
      const cut = cuts[index];
      if (!cut) yield region;
      else {
        stack.push(
          { region: f.and([region, cut.names]), allowed: f.and([allowed, cut.inside]), index: index + 1 },
          { region: f.and([region, cut.names.not]), allowed, index: index + 1 },
        );
      }
    }
  }

  /** A name in the region that isn't in use and that no fact mentions, if there is one. */
  #freshName(region: Formula): string[] {
    const known = this.#knownNames();
    this.#solver.budget.spend(5 * known.length);
    const name = this.#solver.find([region, this.#solver.formulas.among(known).not]);
    return typeof name === "string" ? [name] : [];
  }

  #knownNames(): string[] {
    return [...new Set([...this.#fields.keys(), ...this.#facts.denied("field").map(({ name }) => name)])];
  }
}
