import { posix } from "node:path";

/** A path to a file, as it stands in a `$ref`, an import, a Markdown link or a code span. */
const PATH = /(?<=["'`(<]|\]: *)(?:[^"'`()<>#\n]{1,1024}?\.\w+|\.[\w./-]{1,1024})(?=["'`)>#\s]|$)/g;
/** An import names a TypeScript file by what it compiles to, and a site links a page without its ending. */
const ENDING = /(?:\.d)?\.[cm]?[jt]s$|\.mdx?$/;

/** Where a file was, where it will be, and the same for the files that it may refer to. */
export interface Move {
  from: string;
  to: string;
  targets: ReadonlyMap<string, string>;
}

/** The text of a file, with each reference leading to where its target will be. */
export function redirect(text: string, move: Move): string {
  const isStill =
    [...move.targets].every(([from, to]) => from === to) && posix.dirname(move.from) === posix.dirname(move.to);
  return isStill ? text : text.replace(PATH, (written) => redirectPath(written, move));
}

function redirectPath(written: string, { from, to, targets }: Move): string {
  const address = written.replaceAll("%20", " ");
  const relative = posix.join(posix.dirname(from), address);
  const fromRoot = `/${address.replace(/^(?:[@~]\w*)?\//, "")}`;
  const files = [...targets.keys()];
  const stem = (path: string): string => path.replace(ENDING, "");
  const near = targets.has(relative) ? relative : files.find((file) => isSpeltAs(file, relative));
  const target = near ?? (address.includes("/") ? files.find((file) => `/${file}`.endsWith(fromRoot)) : undefined);
  const destination = targets.get(target ?? "");
  if (destination === undefined) return written;

  const name = stem(posix.basename(destination)) + address.slice(stem(address).length);
  const asWritten = address.slice(0, address.lastIndexOf("/") + 1);
  const stillLeadsThere = !near || posix.join(posix.dirname(to), asWritten, ".") === posix.dirname(destination);
  const folder = stillLeadsThere ? asWritten : `${wayTo(posix.dirname(destination), posix.dirname(to))}/`;
  return address === written ? folder + name : (folder + name).replaceAll(" ", "%20");
}

function isSpeltAs(file: string, path: string): boolean {
  const [stem, ending] = [file.replace(ENDING, ""), path.match(ENDING)?.[0]];
  return ending === undefined ? stem === path : /js$/.test(ending) && /ts$/.test(file) && stem + ending === path;
}

/** It starts with a dot, as an import must. */
function wayTo(folder: string, start: string): string {
  const way = posix.relative(`/${start}`, `/${folder}`);
  return way === "" ? "." : way.startsWith("..") ? way : `./${way}`;
}

/** `search.schema.json` or `search-v2.schema.json` → `search-v3.schema.json`. */
export function versionedPath(file: string, version: number): string {
  const [, stem, ending] = /^(\.?[^.]*?)(?:-v\d+)?(\..*)?$/.exec(posix.basename(file)) ?? [];
  return posix.join(posix.dirname(file), `${stem}-v${version}${ending ?? ""}`);
}
