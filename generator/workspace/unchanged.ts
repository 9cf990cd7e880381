import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../model/collections.js";
import { ExtgenError } from "../model/error.js";
import { identifierProblem } from "../model/identifier.js";
import type { Project } from "../model/project.js";
import { declaredIdentifier, documentConfig } from "../read/project.js";

/** Anything that could bring in another file: a `$ref` that isn't local, or the name of a schema file. */
const MAY_LINK = /ef"\s*:\s*"(?!#)|\.(?:json|ts\b)/i;

export function isSameFile(current: Project, baseline: Project, file: string): boolean {
  try {
    return current.tree.read(file) === baseline.tree.read(file);
  } catch (error) {
    // Reading it in earnest will say what is wrong.
    if (error instanceof ExtgenError) return false;
    throw error;
  }
}

/** Whether a document and what the config says about it are the same in both. The files it links may still differ. */
export function isSameDocument(current: Project, baseline: Project, file: string): boolean {
  const sameConfig = isDeepStrictEqual(documentConfig(current.config, file), documentConfig(baseline.config, file));
  return sameConfig && isSameFile(current, baseline, file);
}

/** The documents that can be seen to be unchanged without parsing them, each with its identifier. */
export function untouchedDocuments(current: Project, baseline: Project, files: string[]): Map<string, string> {
  const untouched = files.flatMap((file) => {
    if (Object.keys(documentConfig(current.config, file)).length > 0 || !isSameDocument(current, baseline, file))
      return [];
    const text = current.tree.read(file) ?? "";
    const id = MAY_LINK.test(text) ? undefined : declaredIdentifier(text);
    return id === undefined || identifierProblem(id) ? [] : [[file, id] as const];
  });
  // Several documents with one identifier are duplicates, or editions that are held to each other.
  return new Map([...groupBy(untouched, ([, id]) => id).values()].filter((group) => group.length === 1).flat());
}
