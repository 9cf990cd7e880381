import { isDraft } from "../model/editions.js";
import { ExtgenError } from "../model/error.js";
import type { Extension } from "../model/extension.js";
import { versionOf } from "../model/identifier.js";
import type { Project } from "../model/project.js";
import { documentConfig, findDocuments } from "../read/project.js";
import { readFiles } from "./read.js";

// The paths that are checked may not hold all that a verdict needs: a spec may have moved in or out, and a draft's
// published revision may lie beside them.

export function familyOf({ id }: Pick<Extension, "id">): string {
  return versionOf(id).family;
}

/** The families that have a draft, or an identifier on one side only. */
export function incompleteFamilies(before: Extension[], after: Extension[]): Set<string> {
  const [old, now] = [before, after].map((side) => new Set(side.map(({ id }) => id)));
  const isIncomplete = (extension: Extension): boolean =>
    isDraft(extension) || old?.has(extension.id) !== now?.has(extension.id);
  return new Set([...before, ...after].filter(isIncomplete).map(familyOf));
}

/** The documents that the project has when no path is named. */
export function usualDocuments(project: Project): string[] {
  return unlessRefused(() => findDocuments({ ...project, paths: [] })) ?? [];
}

/** The documents that were anywhere in the baseline and are no longer there. */
export function deletedDocuments(baseline: Project, current: Project): string[] {
  return findDocuments({ ...baseline, paths: ["."] }).filter((file) => current.tree.kind(file) === undefined);
}

/** `known`, and the other members of `families` that `candidates` define. */
export async function withRelatives(
  project: Project,
  known: Extension[],
  families: ReadonlySet<string>,
  candidates: string[],
): Promise<Extension[]> {
  const read = new Set(known.map(({ file }) => file));
  const mayBeRelative = (file: string): boolean => {
    const text = documentConfig(project.config, file).id ?? unlessRefused(() => project.tree.read(file)) ?? "";
    return [...families].some((family) => text.includes(family));
  };
  const { extensions } = await readFiles(
    project,
    [...new Set(candidates)].filter((file) => !read.has(file) && mayBeRelative(file)),
  );
  const editions = new Set(known.map(({ id, edition }) => `${id} ${edition}`));
  return [
    ...known,
    ...extensions.filter((found) => families.has(familyOf(found)) && !editions.has(`${found.id} ${found.edition}`)),
  ];
}

/** A fault outside the paths that are checked is not this run's to report. */
function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ExtgenError) return undefined;
    throw error;
  }
}
