// JSON numbers are decimals, and a double stands for the shortest decimal that reads back as it.

/** `units` × 10^`exponent`, exactly. */
export interface Decimal {
  units: bigint;
  exponent: number;
}

export function toDecimal(value: number): Decimal {
  const [, whole = "0", fraction = "", power = "0"] = /^(-?\d+)(?:\.(\d+))?(?:e(.+))?$/.exec(String(value)) ?? [];
  return { units: BigInt(whole + fraction), exponent: Number(power) - fraction.length };
}

/** The double that stands for a decimal, if one does. */
export function toDouble(decimal: Decimal): number | undefined {
  const value = Number(`${decimal.units}e${decimal.exponent}`);
  if (!Number.isFinite(value)) return undefined;
  const [exact, rounded] = inSameUnits(decimal, toDecimal(value));
  return exact === rounded ? value : undefined;
}

export function divides(divisor: Decimal, value: Decimal): boolean {
  const [a, b] = inSameUnits(value, divisor);
  return a % b === 0n;
}

/** The whole number of steps at or below `value`. */
export function floorSteps(value: Decimal, step: Decimal): bigint {
  const [a, b] = inSameUnits(value, step);
  return a / b - (a % b < 0n ? 1n : 0n);
}

export function leastCommonMultiple(first: Decimal, second: Decimal): Decimal {
  const [a, b] = inSameUnits(first, second);
  let [divisor, rest] = [a, b];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  return { units: (a / divisor) * b, exponent: Math.min(first.exponent, second.exponent) };
}

function inSameUnits(a: Decimal, b: Decimal): [bigint, bigint] {
  const shift = a.exponent - b.exponent;
  return shift > 0 ? [a.units * 10n ** BigInt(shift), b.units] : [a.units, b.units * 10n ** BigInt(-shift)];
}
