import type { Extension } from "../../model/extension.js";
import { familyOf } from "../../model/identifier.js";
import type { Project } from "../../model/project.js";
import { documentsUnder, specRoots } from "../../read/find.js";
import { type DocumentReader, readFiles } from "../read.js";
import { documentsMentioning } from "./mentions.js";

// The paths that are named may not hold all that a verdict needs: a spec may have moved in or out, and its other
// editions and versions may lie beside them.

/** The families that have editions, or a spec that differs between the two sides. */
export function incompleteFamilies(before: Extension[], after: Extension[]): Set<string> {
  const [old, now] = [new Set(before), new Set(after)];
  const isIncomplete = (it: Extension): boolean => it.edition !== null || old.has(it) !== now.has(it);
  return new Set([...before, ...after].filter(isIncomplete).map(familyOf));
}

/** The documents that the project has when no path is named. */
export function usualDocuments({ tree, config }: Project): string[] {
  return documentsUnder(tree, specRoots({ config, paths: [] }));
}

/** `known`, and the other members of `families` among the project's usual documents. Their faults are not reported. */
export async function withRelatives(
  project: Project,
  known: Extension[],
  families: ReadonlySet<string>,
  read?: DocumentReader,
): Promise<Extension[]> {
  if (project.paths.length === 0 || families.size === 0) return known;
  const candidates = documentsMentioning(project, usualDocuments(project), families);
  const { extensions } = await readFiles(project, candidates, undefined, read);
  const editions = new Set(known.map(({ id, edition }) => `${id} ${edition}`));
  return [
    ...known,
    ...extensions.filter((it) => families.has(familyOf(it)) && !editions.has(`${it.id} ${it.edition}`)),
  ];
}
