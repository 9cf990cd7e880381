export const VERSIONS = ["old", "new"] as const;
export type Version = (typeof VERSIONS)[number];

/** One of a thing for each version. */
export type Both<T> = Record<Version, T>;

export function both<T>(make: (version: Version) => T): Both<T> {
  return { old: make("old"), new: make("new") };
}

export function other(version: Version): Version {
  return version === "old" ? "new" : "old";
}
