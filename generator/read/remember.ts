/** Works something out once for each page, section or the like, and keeps it for as long as that lives. */
export function oncePer<Owner extends object, T>(compute: (owner: Owner) => T): (owner: Owner) => T {
  const known = new WeakMap<Owner, T>();
  return (owner) => {
    if (!known.has(owner)) known.set(owner, compute(owner));
    return known.get(owner) as T;
  };
}

/** The same for each key of an owner, such as each file of a tree. */
export function oncePerKey<T>(): (owner: object, key: string, compute: () => T) => T {
  const mapOf = oncePer(() => new Map<string, T>());
  return (owner, key, compute) => {
    const known = mapOf(owner);
    if (!known.has(key)) known.set(key, compute());
    return known.get(key) as T;
  };
}
