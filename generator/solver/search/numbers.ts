import { FRACTION } from "../logic/types.js";
import { type Decimal, divides, floorSteps, leastCommonMultiple, toDecimal, toDouble } from "./decimal.js";
import type { Facts } from "./facts.js";
import type { Solver } from "./solver.js";

const ONE = toDecimal(1);
/** Doubles reach from 10^-324 to 10^308. */
const MAX_SCALE = 650;
/** How many near misses to pass before trying another scale or settling for less. */
const PATIENCE = 32;

interface Range {
  low: number;
  high: number;
}

/** A number that `fits` the facts, as plain and as near to zero as they allow. */
export function findNumber(solver: Solver, facts: Facts, fits: (value: number) => boolean): number | undefined {
  const plain = [1, 0, 0.5].find(fits);
  if (plain !== undefined) return plain;
  const range = {
    low: facts.asserted("above").reduce((low, { limit }) => Math.max(low, limit), -Infinity),
    high: facts.denied("above").reduce((high, { limit }) => Math.min(high, limit), Infinity),
  };
  if (range.low >= range.high) return [range.low].find(fits);

  const factors = facts.asserted("multiple").map(({ of }) => toDecimal(of));
  const nonFactors = facts.denied("multiple").map(({ of }) => toDecimal(of));
  (facts.type === FRACTION ? nonFactors : factors).push(ONE);
  const isUseless = (step: Decimal): boolean => nonFactors.some((nonFactor) => divides(nonFactor, step));
  const step = factors.length > 0 ? factors.reduce(leastCommonMultiple) : undefined;
  if (step && isUseless(step)) return undefined;

  // With a step, coarser ones are tried only where doubles are too sparse for it. Without, ever finer ones.
  for (let scale = 0; scale < MAX_SCALE; scale++) {
    const grid = step ? { ...step, exponent: step.exponent + scale } : { units: 1n, exponent: -scale };
    if (isUseless(grid)) continue;
    const { value, exhausted } = scan(solver, facts, range, grid, fits);
    if (value !== undefined || (exhausted && grid.exponent === step?.exponent)) return value;
  }
  return [range.low, range.high].filter(Number.isFinite).find(fits) ?? solver.giveUp(UNWRITABLE);
}

const UNWRITABLE = "the only numbers that differ have more digits than a double holds";

/** Looks among the multiples of `step` in the range. `exhausted`: all of them were tried. */
function scan(
  solver: Solver,
  facts: Facts,
  range: Range,
  step: Decimal,
  fits: (value: number) => boolean,
): { value?: number; exhausted?: boolean } {
  const divisors = [...facts.asserted("multiple"), ...facts.denied("multiple")].map(({ of }) => of);
  let first: number | undefined;
  let misses = 0;
  for (const count of outwardFromZero(range, step)) {
    solver.budget.spend(20);
    const value = toDouble({ units: count * step.units, exponent: step.exponent });
    if (value !== undefined) {
      if (!fits(value)) continue;
      if (divisors.every((divisor) => survivesRounding(value, divisor))) return { value };
      first ??= value;
    }
    if (++misses > PATIENCE) break;
  }
  return { value: first, exhausted: misses === 0 };
}

/** Whether a validator that divides doubles, as many do, gets the exact answer too. */
function survivesRounding(value: number, divisor: number): boolean {
  return Number.isInteger(value / divisor) === divides(toDecimal(divisor), toDecimal(value));
}

/** The numbers of steps that stay in the range: from zero upwards, then downwards. */
function* outwardFromZero({ low, high }: Range, step: Decimal): Generator<bigint> {
  const first = low === -Infinity ? undefined : -floorSteps(toDecimal(-low), step);
  const last = high === Infinity ? undefined : floorSteps(toDecimal(high), step);
  const [up, down] = [first !== undefined && first > 0n ? first : 0n, last !== undefined && last < -1n ? last : -1n];
  for (let count = up; last === undefined || count <= last; count++) yield count;
  for (let count = down; first === undefined || count >= first; count--) yield count;
}
