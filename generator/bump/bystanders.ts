import { posix } from "node:path";
import type { Extension } from "../model/extension.js";
import { familyOf } from "../model/identifier.js";
import type { Project } from "../model/project.js";
import { isDocument, isSample } from "../read/find.js";
import { documentsMentioning } from "../workspace/comparison/mentions.js";
import { usualDocuments } from "../workspace/comparison/relatives.js";
import { readFiles } from "../workspace/read.js";

/**
 * The other extensions in the repository that a bump must reckon with, though the paths that were named don't hold
 * them: those of the project, and any that may be a version of `id` or share a file with it.
 */
export async function bystandersOf(id: string, project: Project, known: Extension[]): Promise<Extension[]> {
  const links = known.filter((extension) => extension.id === id).flatMap((extension) => extension.links);
  const names = [familyOf({ id }), ...links.map((file) => posix.basename(file))];
  const everywhere = project.tree.list(".").filter((file) => isDocument(file) && !isSample(file));
  const candidates = new Set([...usualDocuments(project), ...documentsMentioning(project, everywhere, names)]);
  for (const page of known.flatMap(({ pages }) => pages)) candidates.delete(page);
  const { extensions } = await readFiles(project, [...candidates]);
  return extensions.filter((extension) => extension.id !== id);
}
