import { posix } from "node:path";
import type { Tree } from "../../model/tree.js";
import { layoutOf } from "../layout.js";

export const TYPESCRIPT_FILE: RegExp = /\.[cm]?ts$/i;
export const SCHEMA_FILE: RegExp = /\.jsonc?$/i;

/** Folders, beside the document or above it, in which repositories keep their types. */
const USUAL_FOLDERS = ["schema", "schemas", "spec", "types", "protocol", "src", "generated"];
/** Files that may stand directly in any folder above the document. */
const USUAL_FILES = ["schema.ts", "types.ts", "spec.types.ts", "protocol.ts", "schema.json"];
const NAMED_LIKE_TYPES = /(?:^|[._-])(?:schemas?|types?|spec|protocol|messages)(?:[._-]|$)/i;
const FOLDER_OF_TYPES = /(?:^|\/)(?:schemas?|specs?|specification|types|protocol)\//i;
const NOT_SPECIFICATION =
  /(?:^|\/)(?:tests?|__\w+__|examples?|samples?|demos?|fixtures?|scripts?|dist|build)\/|\.(?:test|spec|examples?|config)\.[cm]?ts$/i;
/** Generated TypeScript is never the source. A generated schema file may be all that a repository has. */
export const GENERATED: RegExp = /(?:^|\/)generated\/|\.(?:generated|gen)\./i;

/** A listing serves every spec of the repository. */
const listings = new WeakMap<Tree, Map<string, string[]>>();

/** The files that, by where they stand, may hold the types of the document's extension. Nearest first. */
export function likelyFiles(tree: Tree, document: string): string[] {
  const known = listings.get(tree) ?? new Map<string, string[]>();
  listings.set(tree, known);
  const remembered = (key: string, find: () => string[]): string[] => {
    if (!known.has(key)) known.set(key, find());
    return known.get(key) ?? [];
  };
  const home = posix.dirname(document);
  const beside = remembered(`in ${home}`, () => (home === "." ? [] : likelyUnder(tree, home, ".")));
  const above = foldersUpFrom(home).flatMap((folder) =>
    remembered(`around ${folder}`, () => [
      ...USUAL_FILES.map((name) => posix.join(folder, name)).filter((file) => tree.kind(file) === "file"),
      ...USUAL_FOLDERS.flatMap((name) => likelyUnder(tree, posix.join(folder, name), folder)),
    ]),
  );
  return [...new Set([...beside.filter((file) => posix.dirname(file) === home), ...above])];
}

function foldersUpFrom(folder: string): string[] {
  return folder === "." ? ["."] : [folder, ...foldersUpFrom(posix.dirname(folder))];
}

function likelyUnder(tree: Tree, folder: string, from: string): string[] {
  const files = tree.kind(folder) === "folder" ? tree.list(folder) : [];
  // A package that extgen wrote has a catalogue, and a schema file for each extension.
  const outputs = files
    .filter((file) => posix.basename(file) === "extensions.json")
    .map((file) => `${posix.dirname(file)}/`);
  return files.filter(
    (file) => !outputs.some((output) => file.startsWith(output)) && isLikely(posix.relative(from, file)),
  );
}

function isLikely(path: string): boolean {
  const isSource = TYPESCRIPT_FILE.test(path) && !GENERATED.test(path);
  if (!(isSource || SCHEMA_FILE.test(path)) || isIllustration(path)) return false;
  return NAMED_LIKE_TYPES.test(posix.basename(path)) || FOLDER_OF_TYPES.test(path);
}

export function isIllustration(path: string): boolean {
  return NOT_SPECIFICATION.test(path);
}

/** Files in the document's own edition, and those in none. */
export function byEdition(files: string[], document: string): { own: string[]; undated: string[] } {
  const { edition } = layoutOf(document);
  const inEdition = (wanted: string | null): string[] => files.filter((file) => layoutOf(file).edition === wanted);
  return { own: inEdition(edition ?? "draft"), undated: inEdition(null) };
}

/** Whether no later revision of a dated document stands beside it. */
export function isNewestRevision(tree: Tree, document: string): boolean {
  const { edition } = layoutOf(document);
  const [before = "", after = ""] = document.split(new RegExp(`(?<=^|/)${edition}/(?!.*/${edition}/)`));
  const isLater = (file: string): boolean => {
    const other = layoutOf(file).edition;
    return other !== null && other !== "draft" && other > String(edition) && file === `${before}${other}/${after}`;
  };
  return !tree.list(posix.join(before, ".").replace(/\/$/, "")).some(isLater);
}
