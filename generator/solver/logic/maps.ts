/** The entry for `key`, made and stored if there is none. */
export function cached<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

export function listAt<Key, Item>(lists: Map<Key, Item[]>, key: Key): Item[] {
  return cached(lists, key, () => []);
}
