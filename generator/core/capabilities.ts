/** The members of a side's capabilities that hold extensions. Before SEP-2133 there was only `experimental`. */
export const EXTENSION_MAPS: readonly string[] = ["extensions", "experimental"];

/** The same for use inside a pattern. */
export const EXTENSION_MAP: string = `(?:${EXTENSION_MAPS.join("|")})`;

export function isExtensionMap(name: string | undefined): boolean {
  return name !== undefined && EXTENSION_MAPS.includes(name);
}
