/** V8 copies a part of a string only if it is shorter than this. A longer part keeps the whole string in memory. */
const SHORTEST_SLICE = 13;

/**
 * Replaces the strings in a reading with copies, so that the text of its documents can be freed. Schemas are passed
 * over: they are copied when they are built, and may be very large.
 */
export function detach<T extends object>(reading: T): T {
  // A set visits what is added while it is read.
  const objects = new Set<object>([reading]);
  for (const object of objects) {
    if (object instanceof Map) {
      const entries = [...object];
      object.clear();
      for (const [key, value] of detach(entries)) object.set(key, value);
    }
    for (const [key, value] of Object.entries(object)) {
      if (typeof value === "string" && value.length >= SHORTEST_SLICE) Reflect.set(object, key, structuredClone(value));
      else if (typeof value === "object" && value !== null && key !== "schema") objects.add(value);
    }
  }
  return reading;
}
