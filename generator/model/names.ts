/** `wanted`, or the first of `wanted2`, `wanted3`… that is free. Adds the result to `taken`. */
export function uniqueName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted}${number}`;
  taken.add(name);
  return name;
}

/** `search/query-all` → `SearchQueryAll`. Keeps only ASCII letters and digits. */
export function pascalCase(text: string): string {
  const words = text.match(/[A-Za-z]+|\d+/g) ?? [];
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}

/** `1 file`, `2 files`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Whether npm would publish a new package under this name. */
export function isPackageName(name: string): boolean {
  return name.length <= 214 && /^(?:@[a-z0-9][a-z0-9._-]*\/[a-z0-9._-]+|[a-z0-9][a-z0-9._-]*)$/.test(name);
}
