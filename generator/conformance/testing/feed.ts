import type { Json, JsonObject } from "../../model/json.js";
import type { WireShape } from "../shapes/wire-shape.js";
import { nameAt, type Path, replacedIn, valueIn } from "../values/paths.js";
import type { KnownValue, KnownValues } from "./known.js";

const MOST_SLOTS = 20;

/** Params with values from the server in their slots. */
export interface Fed {
  params: JsonObject;
  values: KnownValue[];
  /** No slot still holds a made-up value. */
  isWhole: boolean;
}

/** The ways to fill slots with known values, the likeliest first. Values of one rank tend to belong together. */
export function feed(shape: WireShape, method: string, template: JsonObject, slots: Path[], known: KnownValues): Fed[] {
  const choices = slots.slice(0, MOST_SLOTS).map((path) => {
    const fits = (value: Json): boolean =>
      typeof value === typeof valueIn(template, path) && shape.accepts(replacedIn(template, path, value));
    return { path, values: known.candidates(nameAt(path), method, fits) };
  });
  const ranks = choices.reduce((most, { values }) => Math.max(most, values.length), 0);
  return Array.from({ length: ranks }, (_, rank): Fed => {
    const chosen = choices.flatMap(({ path, values }) => {
      const known = values[rank] ?? values[0];
      return known ? { path, known } : [];
    });
    const params = chosen.reduce((params, { path, known }) => replacedIn(params, path, known.value), template);
    return { params, values: chosen.map(({ known }) => known), isWhole: chosen.length === slots.length };
  }).filter(({ params }) => shape.accepts(params));
}
