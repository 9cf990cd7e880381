import { isDated } from "../../model/editions.js";
import type { Extension } from "../../model/extension.js";
import { layoutOf } from "../../read/layout.js";

// A repository may have one undated source file for all editions. It follows the draft, and the newest dated revision
// borrows its types.

/** Whether a dated revision takes this source or schema file, which is in no revision's folder. */
export function isBorrowed(file: string, extension: Extension): boolean {
  return isDated(extension) && layoutOf(file).edition === null && extension.taken.some((it) => it.file === file);
}

/** An earlier revision as its documents have it, if a newer one has since taken over what it borrowed. */
export function asItsOwn(old: Extension, now: Extension): Extension {
  const hasBorrowed = old.taken.some(({ file }) => isBorrowed(file, old));
  const documents = old.accounts.find(({ name }) => name === "documents");
  if (!hasBorrowed || now.taken.length > 0 || !documents) return old;
  const { name, ...surface } = documents;
  return { ...old, ...surface, accounts: [], taken: [] };
}
