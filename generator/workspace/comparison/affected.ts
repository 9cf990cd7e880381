import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { familyOf } from "../../model/identifier.js";
import type { Reading } from "../../model/project.js";
import { textOf } from "../../model/tree.js";
import { isDocument } from "../../read/find.js";
import { mayOwn } from "../../read/project.js";
import { errorsOf } from "../read.js";
import { documentsMentioning } from "./mentions.js";
import { type Readers, SEARCHED_FOR } from "./readers.js";

/** Reading this many costs about as much as starting up, and lets the report name every extension. */
export const FEW_DOCUMENTS = 8;

const STARTS_LIKE_A_SCHEMA = /^\s*(?:\{|\/[/*]|true|false)/;

/**
 * The documents that the change can affect. That is all of them, unless it only edits specs, each of which defines
 * what it did before, and files that no spec can read. An identifier that comes or goes concerns the other specs.
 */
export async function affectedDocuments(readers: Readers, files: string[]): Promise<string[]> {
  const { workspace, baseline } = readers;
  if (!readers.changed || files.length <= FEW_DOCUMENTS || !isDeepStrictEqual(files, baseline.files)) return files;
  const documents = new Set(files);
  if (readers.changed.some((file) => !documents.has(file) && mayBeInput(readers, files, file))) return files;
  const changed = readers.changed.filter((file) => documents.has(file));

  const idsIn = ({ extensions }: Reading): string[] => extensions.map(({ id }) => id);
  const names = new Set<string>();
  for (const file of changed) {
    const [old, now] = [await readers.old(file), await readers.current(file)];
    if (now.extensions.length === 0 || !isDeepStrictEqual(idsIn(old), idsIn(now))) return files;
    // The other editions and versions of its extensions, and any spec that takes the file in as a page.
    for (const name of [...now.extensions.map(familyOf), posix.basename(file)]) names.add(name);
  }
  if (changed.length === 0) return firstSpec(readers, files);

  const affected = new Set([...changed, ...documentsMentioning(workspace, files, names)]);
  // A page may seem faulty only because it was read without its spec.
  for (const file of affected) if (errorsOf(await readers.current(file)).length > 0) return files;
  return files.filter((file) => affected.has(file));
}

/** Whether one of `documents` could read a file that is none of them: as a page, a source or the target of a `$ref`. */
function mayBeInput({ workspace, baseline }: Readers, documents: string[], file: string): boolean {
  // Beside the paths that were named, a document may be another edition of one among them.
  if (SEARCHED_FOR.test(file) || workspace.paths.length > 0) return true;
  if ([workspace, baseline].some(({ tree }) => tree.kind(file) === "folder")) return true;
  if (isDocument(file)) return documents.some((document) => mayOwn(workspace, document, file));
  // Its old text is left alone, since a blobless clone would have to fetch that.
  const isSchemaNow = STARTS_LIKE_A_SCHEMA.test(textOf(workspace.tree, file) ?? "");
  return isSchemaNow || documentsMentioning(workspace, documents, [posix.basename(file)]).length > 0;
}

/** With nothing changed, one spec still has to show that the right folder was checked. */
async function firstSpec(readers: Readers, files: string[]): Promise<string[]> {
  for (const file of files) if ((await readers.current(file)).extensions.length > 0) return [file];
  return files;
}
