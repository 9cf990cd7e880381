import type { JsonObject } from "../../../generator/model/json.js";

// Large schemas, each with a knob: two settings of it give a pair that differs in one place.

const range = (count: number) => Array.from({ length: count }, (_, index) => index);

export function manyProperties(count: number, lastMaximum: number): JsonObject {
  const field = (index: number) => ({ type: "integer", maximum: index === count - 1 ? lastMaximum : index });
  return {
    type: "object",
    properties: Object.fromEntries(range(count).map((index) => [`field${index}`, field(index)])),
  };
}

export function wideUnion(count: number, lastMaximum: number, keyword = "anyOf"): JsonObject {
  const variant = (index: number) => ({
    type: "object",
    required: ["kind", "size"],
    properties: {
      kind: { const: `kind${index}` },
      size: { type: "integer", maximum: index === count - 1 ? lastMaximum : 100 },
    },
  });
  return { [keyword]: range(count).map(variant) };
}

export function stackedUnions(count: number, lastMaximum: number): JsonObject {
  const union = (index: number) => ({
    anyOf: [
      { required: [`name${index}`], properties: { [`name${index}`]: { type: "string" } } },
      {
        required: [`id${index}`],
        properties: { [`id${index}`]: { type: "integer", maximum: index === count - 1 ? lastMaximum : 100 } },
      },
    ],
  });
  return { type: "object", allOf: range(count).map(union) };
}

/** Each level refers to the next twice, so written out it would have 2^depth leaves. */
export function referenceDag(depth: number, leafMaximum: number, required: string[] = []): JsonObject {
  const next = (index: number) => ({ $ref: `#/$defs/Level${index + 1}` });
  const level = (index: number) => ({
    type: "object",
    required,
    properties: { left: next(index), right: next(index) },
  });
  const $defs = Object.fromEntries(range(depth).map((index) => [`Level${index}`, level(index)]));
  return { $ref: "#/$defs/Level0", $defs: { ...$defs, [`Level${depth}`]: { type: "integer", maximum: leafMaximum } } };
}
