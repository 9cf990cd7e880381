import { posix } from "node:path";
import { CONFIG_FILE } from "../model/config.js";
import type { Project } from "../model/project.js";
import { isUnder, upwardsFrom } from "../model/tree.js";
import { isDocument, isSample } from "../read/find.js";
import { readDocument } from "../read/project.js";
import { KEYWORD } from "../read/wording/keywords.js";
import { pathFrom } from "./plan.js";

/** Folders that hold nothing but specs, most telling first. */
const SPEC_FOLDERS = ["specification", "specs", "spec", "specifications", "extensions", "seps", "proposals"];
/** These hold specs even if none of their documents names its identifier. */
const SURE_FOLDER = /(?:^|\/)spec(?:s|ifications?)$/i;
const FEWEST_KEYWORDS = 3;

/** The fewest folders, as paths in the tree, that hold the project's specs. */
export async function discoverSpecs(project: Project): Promise<string[]> {
  const home = posix.dirname(project.config.file);
  const hasConfig = (folder: string): boolean => project.tree.kind(posix.join(folder, CONFIG_FILE)) === "file";
  const isAnotherProjects = (file: string): boolean =>
    upwardsFrom(file).some((it) => !isUnder(it, home) && hasConfig(it));
  const files = project.tree
    .list(home)
    .filter((file) => isDocument(file) && !isSample(pathFrom(home, file)) && !isAnotherProjects(file));
  const rootFor = (file: string): string => posix.join(home, rootOf(pathFrom(home, file)));
  const named = await rootsWithIdentifiers(project, files, rootFor);
  const roots = named.length > 0 ? named : files.filter((file) => readsLikeSpec(project, file)).map(rootFor);
  return [...new Set(roots)].filter((root) => !roots.some((outer) => root.startsWith(`${outer}/`)));
}

async function rootsWithIdentifiers(
  project: Project,
  files: string[],
  rootFor: (file: string) => string,
): Promise<string[]> {
  const identifiersIn = new Map<string, Set<string>>();
  for (const file of files) {
    const root = rootFor(file);
    const { extensions, findings } = await readDocument(project, file);
    // A spec with a fault in it is a spec all the same.
    const identifiers = [...extensions, ...findings].flatMap(({ id }) => id ?? []);
    if (identifiers.length === 0 && !SURE_FOLDER.test(root)) continue;
    identifiersIn.set(root, new Set([...(identifiersIn.get(root) ?? []), ...identifiers]));
  }

  // A guide or a proposal that restates an extension adds nothing to the folder with its spec.
  const covered = new Set<string>();
  const roots: string[] = [];
  for (const [root, identifiers] of [...identifiersIn].sort(([a], [b]) => rank(a) - rank(b))) {
    if (!SURE_FOLDER.test(root) && [...identifiers].every((id) => covered.has(id))) continue;
    for (const id of identifiers) covered.add(id);
    roots.push(root);
  }
  return roots;
}

/** A spec may omit its identifier, which the config then supplies. */
function readsLikeSpec({ tree }: Project, file: string): boolean {
  const keywords = tree.read(file)?.match(new RegExp(KEYWORD, "g")) ?? [];
  return keywords.length >= FEWEST_KEYWORDS && !/^(?:readme|contributing|agents|claude)\./i.test(posix.basename(file));
}

/** A folder where possible, so that specs added later are found. */
function rootOf(path: string): string {
  const folders = path.split("/").slice(0, -1);
  const conventional = folders.findIndex((folder) => SPEC_FOLDERS.includes(folder.toLowerCase()));
  return (conventional < 0 ? folders : folders.slice(0, conventional + 1)).join("/") || path;
}

function rank(root: string): number {
  const index = SPEC_FOLDERS.indexOf(posix.basename(root).toLowerCase());
  return (index < 0 ? SPEC_FOLDERS.length : index) * 100 + root.split("/").length;
}
