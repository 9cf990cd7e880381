import type { Page } from "../page.js";

/** Works something out once for each page, however many recognisers ask for it. */
export function perPage<T extends object>(compute: (page: Page) => T): (page: Page) => T {
  const known = new WeakMap<Page, T>();
  return (page) => {
    const result = known.get(page) ?? compute(page);
    known.set(page, result);
    return result;
  };
}

/** The one value that all of these agree on. */
export function sole<T>(values: Iterable<T | undefined>): T | undefined {
  const [first, second] = new Set([...values].filter((value) => value !== undefined));
  return second === undefined ? first : undefined;
}
