import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { familyOf } from "../../model/identifier.js";
import type { Reading } from "../../model/project.js";
import { errorsOf } from "../read.js";
import { documentsMentioning } from "./mentions.js";
import type { Readers } from "./readers.js";

/** Reading this many costs about as much as starting up, and lets the report name every extension. */
export const FEW_DOCUMENTS = 8;

/**
 * The documents that the change can affect. That is all of them, unless it only edits specs and each defines what it
 * did before: any other file may be an input of any spec, and an identifier that comes or goes concerns the others.
 */
export async function affectedDocuments(readers: Readers, files: string[]): Promise<string[]> {
  const { workspace, baseline, changed } = readers;
  if (!changed || files.length <= FEW_DOCUMENTS || !isDeepStrictEqual(files, baseline.files)) return files;
  const documents = new Set(files);
  if (!changed.every((file) => documents.has(file))) return files;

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

/** With nothing changed, one spec still has to show that the right folder was checked. */
async function firstSpec(readers: Readers, files: string[]): Promise<string[]> {
  for (const file of files) if ((await readers.current(file)).extensions.length > 0) return [file];
  return files;
}
