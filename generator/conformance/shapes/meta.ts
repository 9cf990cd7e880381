import type { Carrier, MetaKey, Part } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import { getOwn, isJsonObject, type Json } from "../../model/json.js";
import { childValue } from "../../schema/pointer.js";
import type { Era } from "../protocol.js";
import { type Misfit, misfitsOf } from "./misfits.js";
import { onWire } from "./wire-shape.js";

export function messageCarriers(part: Part, method: string): Carrier[] {
  return [`${part}:${method}`, `${part}:*`];
}

/** The spec's `_meta` keys that may stand on any of the carriers. */
export function keysOn({ meta }: Extension, carriers: Carrier[]): MetaKey[] {
  return meta.filter(({ on }) => on.length === 0 || on.some((carrier) => carriers.includes(carrier)));
}

/** Those that the spec puts there itself, and gives a shape. */
export function placedOn(spec: Extension, carriers: Carrier[]): MetaKey[] {
  return keysOn(spec, carriers).filter(({ on, shape }) => on.length > 0 && shape);
}

/** Each of the spec's keys in the `_meta` of `holder`, with how its value fails. One fitting declaration is enough. */
export function metaIn(
  holder: Json | undefined,
  spec: Extension,
  carriers: Carrier[],
  era: Era,
): Map<string, Misfit[]> {
  const meta = childValue(holder, "_meta");
  const judged = new Map<string, Misfit[]>();
  for (const declared of keysOn(spec, carriers)) {
    const { key, shape } = declared;
    const value = isJsonObject(meta) ? getOwn(meta, key) : undefined;
    if (value === undefined || judged.get(key)?.length === 0) continue;
    judged.set(key, shape ? misfitsOf(onWire(shape, era, declared), value) : []);
  }
  return judged;
}
