import type { Json } from "../../model/json.js";

// A set of JSON types is a bit mask. Numbers are split in two, so that `integer` is a type like any other.
export const STRING = 1;
export const INTEGER = 2;
export const FRACTION = 4;
export const BOOLEAN = 8;
export const OBJECT = 16;
export const ARRAY = 32;
export const NULL = 64;
export const NUMBER: number = INTEGER | FRACTION;
export const ANY_TYPE = 127;
export const SCALAR: number = ANY_TYPE & ~(OBJECT | ARRAY);

/** In the order in which they make natural examples. */
export const TYPES: readonly number[] = [STRING, INTEGER, FRACTION, BOOLEAN, OBJECT, ARRAY, NULL];

export const TYPE_NAMES: ReadonlyMap<string, number> = new Map([
  ["string", STRING],
  ["number", NUMBER],
  ["integer", INTEGER],
  ["boolean", BOOLEAN],
  ["object", OBJECT],
  ["array", ARRAY],
  ["null", NULL],
]);

export type Scalar = null | boolean | number | string;

export function isScalar(value: Json): value is Scalar {
  return value === null || typeof value !== "object";
}

export function typeOf(value: Json): number {
  if (typeof value === "string") return STRING;
  if (typeof value === "number") return Number.isInteger(value) ? INTEGER : FRACTION;
  if (typeof value === "boolean") return BOOLEAN;
  if (value === null) return NULL;
  return Array.isArray(value) ? ARRAY : OBJECT;
}
