import type { Schema } from "../model/json.js";
import { forEachSubschema, IN_PLACE } from "./walk.js";

/** A reference that leads back to itself without stepping into a part of the value, if there is one. */
export function findEndlessRef(targets: ReadonlyMap<string, Schema>): string | undefined {
  const finished = new Set<string>();
  const open = new Set<string>();
  // Depth first with a stack of its own: a chain of references may be longer than the call stack.
  const stack = [...targets.keys()].map((ref) => ({ ref, leaving: false }));
  for (let step = stack.pop(); step; step = stack.pop()) {
    const { ref, leaving } = step;
    if (leaving) {
      open.delete(ref);
      finished.add(ref);
    } else if (open.has(ref)) return ref;
    else if (!finished.has(ref)) {
      open.add(ref);
      stack.push({ ref, leaving: true });
      forEachInPlaceRef(targets.get(ref) ?? true, (next) => stack.push({ ref: next, leaving: false }));
    }
  }
  return undefined;
}

function forEachInPlaceRef(schema: Schema, visit: (ref: string) => void): void {
  if (typeof schema === "boolean") return;
  if (typeof schema.$ref === "string") visit(schema.$ref);
  forEachSubschema(schema, (subschema, [keyword]) => {
    if (IN_PLACE.has(keyword)) forEachInPlaceRef(subschema, visit);
  });
}
