import type { Addition, Part } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import type { JsonObject } from "../../model/json.js";
import type { Era } from "../protocol.js";
import { type Misfit, messageMisfits } from "./misfits.js";
import { onWire } from "./wire-shape.js";

/** What the spec adds to a core message: fields, or with `resultType` a result of that name. */
export function additionsTo(spec: Extension, part: Part, method: string, resultType: string | null = null): Addition[] {
  return spec.additions.filter((it) => it.part === part && it.method === method && it.resultType === resultType);
}

/** How the fields that a spec adds to a core message fail. Only an exact shape can say that they are always there. */
export function addedMisfits(addition: Addition, message: JsonObject, era: Era): Misfit[] {
  const shape = onWire(addition.shape, era, addition);
  const added = Object.entries(message).filter(([key]) => shape.fields.has(key));
  if (added.length === 0 && !addition.shape?.isExact) return [];
  return messageMisfits(shape, Object.fromEntries(added));
}
