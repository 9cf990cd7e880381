import type { Endpoint } from "./sdk.js";

/**
 * The list called `name` that all plugins on `endpoint` share. Each generated package has its own copy of this code,
 * so the lists live on the endpoint under a global symbol. Change the symbol if the shape of an entry changes.
 */
export function sharedList<Entry>(endpoint: Endpoint, name: string): Entry[] {
  const holder = endpoint as unknown as Record<symbol, Map<string, Entry[]> | undefined>;
  const key = Symbol.for("extgen.plugins.1");
  const lists = holder[key] ?? new Map<string, Entry[]>();
  const list = lists.get(name) ?? [];
  holder[key] = lists.set(name, list);
  return list;
}
