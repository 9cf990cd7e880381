import { posix } from "node:path";

/** A relative path to a file, as it stands in a `$ref`, a Markdown link or a code span. */
const PATH = /(?<=["'`(<]|\]: *)[^"'`()<>#\n]{1,1024}?\.\w+(?=["'`)>#\s]|$)/g;

/** Points the references in `text`, a file in `folder`, at the new names of renamed files. */
export function redirect(text: string, folder: string, renamed: ReadonlyMap<string, string>): string {
  return renamed.size === 0 ? text : text.replace(PATH, (written) => redirectPath(written, folder, renamed));
}

/** A renamed file stays in its folder, so only the last segment changes. */
function redirectPath(address: string, folder: string, renamed: ReadonlyMap<string, string>): string {
  const spaced = address.replaceAll("%20", " ");
  const target = renamed.get(posix.join(folder, spaced));
  if (target === undefined) return address;
  const name = spaced === address ? posix.basename(target) : posix.basename(target).replaceAll(" ", "%20");
  return address.slice(0, address.lastIndexOf("/") + 1) + name;
}

/** `search.schema.json` or `search-v2.schema.json` → `search-v3.schema.json`. */
export function versionedPath(file: string, version: number): string {
  const [, stem, ending] = /^(\.?[^.]*?)(?:-v\d+)?(\..*)?$/.exec(posix.basename(file)) ?? [];
  return posix.join(posix.dirname(file), `${stem}-v${version}${ending ?? ""}`);
}
