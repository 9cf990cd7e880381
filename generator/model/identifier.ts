const LABEL = /^[A-Za-z](?:[A-Za-z0-9-]*[A-Za-z0-9])?$/;
const NAME = /^[A-Za-z0-9](?:[A-Za-z0-9._-]*[A-Za-z0-9])?$/;

/** Why `id` breaks the SEP-2133 grammar, or undefined if it doesn't. */
export function identifierProblem(id: string): string | undefined {
  const parts = id.split("/");
  if (parts.length !== 2) return "it must be {vendor-prefix}/{name}, with one slash, such as com.example/search";
  const label = prefixOf(id)
    .split(".")
    .find((label) => !LABEL.test(label));
  if (label !== undefined) {
    return `the prefix label ${JSON.stringify(label)} must start with a letter, end with a letter or digit, and hold only letters, digits and hyphens`;
  }
  if (NAME.test(nameOf(id))) return undefined;
  return `the name ${JSON.stringify(nameOf(id))} must start and end with a letter or digit, and hold only letters, digits, "-", "_" and "."`;
}

export function prefixOf(id: string): string {
  return id.slice(0, id.indexOf("/"));
}

export function nameOf(id: string): string {
  return id.slice(id.indexOf("/") + 1);
}

/** `x-v3` is version 3 of the family `x`; `x` itself is version 1. */
export function versionOf(id: string): { family: string; version: number } {
  const suffix = /-v([1-9]\d{0,8})$/.exec(id);
  return suffix ? { family: id.slice(0, suffix.index), version: Number(suffix[1]) } : { family: id, version: 1 };
}

export function familyOf({ id }: { id: string }): string {
  return versionOf(id).family;
}

/** The identifier after the highest version of `id`'s family, among `id` and `taken`. */
export function nextIdentifier(id: string, taken: Iterable<string> = []): string {
  let { family, version } = versionOf(id);
  for (const other of taken) {
    const theirs = versionOf(other);
    if (theirs.family === family) version = Math.max(version, theirs.version);
  }
  return `${family}-v${version + 1}`;
}
