import type { Carrier } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import type { JsonObject } from "../../model/json.js";
import type { Era } from "../protocol.js";
import { placedOn } from "../shapes/meta.js";
import { onWire } from "../shapes/wire-shape.js";
import { randomFor } from "../values/random.js";
import { sample } from "../values/sample.js";

/** `{ _meta }` with a value for each key that a spec places on one of the carriers, or `{}` if there is none. */
export function metaFor(specs: Extension[], carriers: Carrier[], era: Era, seed: number): JsonObject {
  const placed = specs.flatMap((spec) => placedOn(spec, carriers));
  const entries = placed.flatMap((declared) => {
    const shape = onWire(declared.shape, era, declared);
    const wish = { parts: [shape.root], name: declared.key.replace(/.*\//, "") };
    const value = sample(shape, wish, { random: randomFor(seed, declared.key), isFull: true });
    return value === undefined ? [] : [[declared.key, value]];
  });
  return entries.length > 0 ? { _meta: Object.fromEntries(entries) } : {};
}
