/** The one value that all of these agree on. */
export function sole<T>(values: Iterable<T | undefined>): T | undefined {
  const [first, second] = new Set([...values].filter((value) => value !== undefined));
  return second === undefined ? first : undefined;
}
