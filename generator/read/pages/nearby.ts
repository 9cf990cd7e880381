import { posix } from "node:path";
import { groupBy } from "../../model/collections.js";
import type { Project } from "../../model/project.js";
import { textOf } from "../../model/tree.js";
import { documentConfig } from "../document-config.js";
import { isDocument } from "../find.js";
import { layoutOf } from "../layout.js";
import { phraseOf, subjectOf } from "../prose/names.js";
import { oncePerKey } from "../remember.js";
import { FRONT_PAGES } from "../words/pages.js";

// What can be told about the documents around a spec without parsing them.

const IDENTIFIER = /(?<![\w./-])[A-Za-z][\w.-]{1,200}\/[\w.-]{0,200}\w/g;
/** A page that belongs to an extension names it within this many characters. */
const HEAD = 2000;

interface Folder {
  /** The documents in it and below it. */
  documents: string[];
  /** Those directly in it, by each identifier that they name at their top. */
  naming: Map<string, string[]>;
}

const remembered = oncePerKey<Folder>();

/** The documents beside `file` that name `id` at their top. */
export function companionsOf(project: Project, file: string, id: string): string[] {
  return folderOf(project, file).naming.get(id) ?? [];
}

/** The documents in and below the folder of `file`, if that is named after the spec or has it as its front page. */
export function inOwnFolder(project: Project, file: string, id: string): string[] {
  return hasOwnFolder(project, file, id)
    ? folderOf(project, file).documents.filter((page) => isWithin(file, page))
    : [];
}

/** Whether `page` is another document in or below the folder of `file`, and of the same stage and edition. */
export function isWithin(file: string, page: string): boolean {
  const isBelow = !posix.relative(`/${posix.dirname(file)}`, `/${page}`).startsWith("../");
  const [ours, theirs] = [layoutOf(file), layoutOf(page)];
  return page !== file && isDocument(page) && isBelow && ours.stage === theirs.stage && ours.edition === theirs.edition;
}

/** Whether reading `file` may take in `page`. It errs towards yes, and parses neither. */
export function mayOwn(project: Project, file: string, page: string): boolean {
  const { id = "", pages, extensions = {} } = documentConfig(project.config, file);
  if (pages || Object.values(extensions).some((entry) => entry.pages)) return true;
  const text = textOf(project.tree, file) ?? "";
  const { name, base } = posix.parse(page);
  const isLinked = text.includes(base) || text.includes(encodeURI(base));
  const showsPartials = /^import .*\.mdx?["']/m.test(text);
  if (isLinked || showsPartials) return true;
  if (!isWithin(file, page)) return false;
  const ids = new Set([id, ...(text.match(IDENTIFIER) ?? [])]);
  const isNamed =
    [")", "#", "\n"].some((end) => text.includes(name + end)) || namedIn(project, page).some((named) => ids.has(named));
  return isNamed || [...ids].some((own) => hasOwnFolder(project, file, own));
}

/** Whether a document has the name of the extension, or one that stands for its folder. */
export function isFrontPage(file: string, id: string): boolean {
  const { name } = posix.parse(file);
  return FRONT_PAGES.include(name) || phraseOf(name) === subjectOf(id);
}

function hasOwnFolder(project: Project, file: string, id: string): boolean {
  const { edition } = layoutOf(file);
  const folder =
    posix
      .dirname(file)
      .split("/")
      .findLast((name) => name.toLowerCase() !== edition) ?? ".";
  const { name } = posix.parse(file);
  const isNamedAfter = (other: string): boolean => phraseOf(other) === phraseOf(folder);
  const hasFrontPage = (): boolean =>
    [file, ...companionsOf(project, file, id)].some((page) => FRONT_PAGES.include(posix.parse(page).name));
  return folder !== "." && (hasFrontPage() || isNamedAfter(name) || isNamedAfter(posix.basename(id)));
}

function folderOf(project: Project, file: string): Folder {
  const path = posix.dirname(file);
  return remembered(project, path, () => listFolder(project, path));
}

function listFolder(project: Project, path: string): Folder {
  const documents = project.tree.list(path).filter((file) => isDocument(file));
  const beside = documents.filter((file) => posix.dirname(file) === path);
  const pairs = beside.length < 2 ? [] : beside.flatMap((file) => namedIn(project, file).map((id) => ({ id, file })));
  const naming = [...groupBy(pairs, ({ id }) => id)].map(([id, all]) => [id, all.map(({ file }) => file)] as const);
  return { documents, naming: new Map(naming) };
}

/** The names are copies, since a match would keep its whole file in memory. */
function namedIn(project: Project, file: string): string[] {
  return structuredClone([...new Set((textOf(project.tree, file) ?? "").slice(0, HEAD).match(IDENTIFIER))]);
}
