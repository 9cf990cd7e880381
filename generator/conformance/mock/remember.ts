const MOST_REMEMBERED = 10_000;

/** Stores an entry, and forgets the oldest once there are too many: a mock may run for days. */
export function remember<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.set(key, value);
  if (map.size > MOST_REMEMBERED) map.delete(map.keys().next().value ?? "");
}
