import { posix } from "node:path";
import { type Tree, upwardsFrom } from "../../model/tree.js";
import { layoutOf } from "../layout.js";
import { oncePerKey } from "../remember.js";

export const TYPESCRIPT_FILE: RegExp = /\.[cm]?ts$/i;
export const SCHEMA_FILE: RegExp = /\.jsonc?$/i;

/** Folders, beside the document or above it, in which repositories keep their types. */
const USUAL_FOLDERS = ["schema", "schemas", "spec", "types", "protocol", "src"];
/** Files that may stand directly in any folder above the document. */
const USUAL_FILES = ["schema.ts", "types.ts", "spec.types.ts", "protocol.ts", "schema.json", "generated/schema.json"];
const NAMED_LIKE_TYPES = /(?:^|[._-])(?:schemas?|types?|spec|protocol|messages)(?:[._-]|$)/i;
const FOLDER_OF_TYPES = /(?:^|\/)(?:schemas?|specs?|specification|types|protocol)\//i;
const NOT_SPECIFICATION =
  /(?:^|\/)(?:tests?|__\w+__|examples?|samples?|demos?|fixtures?|scripts?|dist|build)\/|\.(?:test|spec|examples?|config)\.[cm]?ts$/i;
/** Generated TypeScript is never the source. A generated schema file may be all that a repository has. */
export const GENERATED: RegExp = /(?:^|\/)generated\/|\.(?:generated|gen)\./i;

const remembered = oncePerKey<string[]>();

/** The files that, by where they stand, may hold the types of the document's extension. Nearest first. */
export function likelyFiles(tree: Tree, document: string): string[] {
  const home = posix.dirname(document);
  const around = (folder: string): string[] =>
    remembered(tree, `around ${folder}`, () => [
      ...USUAL_FILES.map((name) => posix.join(folder, name)).filter((file) => tree.kind(file) === "file"),
      ...USUAL_FOLDERS.flatMap((name) => likelyUnder(tree, posix.join(folder, name), folder)),
    ]);
  return remembered(tree, `for ${home}`, () => {
    const beside = home === "." ? [] : likelyUnder(tree, home, ".").filter((file) => posix.dirname(file) === home);
    return [...new Set([...beside, ...upwardsFrom(home).flatMap(around)])];
  });
}

export function filesUnder(tree: Tree, folder: string): string[] {
  return tree.kind(folder) === "folder" ? tree.list(folder) : [];
}

export function isSource(path: string): boolean {
  return TYPESCRIPT_FILE.test(path) && !GENERATED.test(path);
}

function likelyUnder(tree: Tree, folder: string, from: string): string[] {
  return filesUnder(tree, folder).filter((file) => isLikely(posix.relative(from, file)));
}

export function isLikely(path: string): boolean {
  if (!(isSource(path) || SCHEMA_FILE.test(path)) || isIllustration(path)) return false;
  return NAMED_LIKE_TYPES.test(posix.basename(path)) || FOLDER_OF_TYPES.test(path);
}

/** Its path says that it is the specification's, and not just some program's types. */
export function isNamedAsSpecification(path: string): boolean {
  return /(?:^|\/)(?:schemas?|specs?|specification)[./]/i.test(path);
}

export function isIllustration(path: string): boolean {
  return NOT_SPECIFICATION.test(path);
}

/** The likely files in the document's own edition, and those in none. */
export function filesInReach(tree: Tree, document: string): { own: string[]; undated: string[] } {
  const inEdition = (edition: string | null): string[] =>
    remembered(tree, `${edition} for ${posix.dirname(document)}`, () =>
      likelyFiles(tree, document).filter((file) => layoutOf(file).edition === edition),
    );
  return { own: inEdition(layoutOf(document).edition ?? "draft"), undated: inEdition(null) };
}

/** Whether no later revision of a dated document stands beside it. */
export function isNewestRevision(tree: Tree, document: string): boolean {
  const { edition } = layoutOf(document);
  const folders = document.split("/");
  const at = folders.lastIndexOf(String(edition));
  const parent = posix.join(".", ...folders.slice(0, at));
  const siblings = remembered(tree, `editions in ${parent}`, () => [
    ...new Set(tree.list(parent).map((file) => file.split("/")[at] ?? "")),
  ]);
  const later = siblings.filter((name) => /^\d/.test(name) && name > String(edition));
  return !later.some((name) => tree.kind(folders.with(at, name).join("/")) === "file");
}
