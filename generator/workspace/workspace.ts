import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { workingTree } from "../io/checkout.js";
import { type FileTree, isInside, treePath } from "../io/folder-tree.js";
import { commitOf, shellWord } from "../io/git.js";
import { ancestors, repositoryOf } from "../io/repository.js";
import { CONFIG_FILE } from "../model/config.js";
import { ExtgenError } from "../model/error.js";
import { type Finding, withFiles } from "../model/finding.js";
import type { Location, Project } from "../model/project.js";
import { readConfig } from "../read/config.js";
import { DEFAULT_FOLDERS } from "../read/find.js";

/** A project on disk, as seen from a working directory. */
export interface Workspace extends Project {
  tree: FileTree;
  /** The absolute path of the tree: the git repository's top, where there is one. */
  root: string;
  cwd: string;
}

export function openWorkspace(location: Location = {}): Workspace {
  const cwd = realpathSync.native(location.cwd ?? ".");
  const named = (location.paths ?? []).map((given) => existingPath(cwd, given));
  const start = commonFolder(named) ?? cwd;
  const repository = repositoryOf(start, cwd);
  const nearestConfig = ancestors(start)
    .filter((folder) => !repository || isInside(repository, folder))
    .map((folder) => path.join(folder, CONFIG_FILE))
    .find((file) => existsSync(file));
  const config = location.config === undefined ? nearestConfig : existingPath(cwd, location.config);
  const home = config ? path.dirname(config) : homeWithoutConfig(start, cwd, repository);
  const root = repository ?? commonFolder([home, start]) ?? home;
  if (config && !isInside(root, config)) throw new ExtgenError(`${location.config} is outside the repository ${root}.`);

  const tree = workingTree(root);
  const inTree = (file: string): string => treePath(root, file);
  try {
    const values = readConfig(tree, inTree(config ?? path.join(home, CONFIG_FILE)));
    return { tree, config: values, paths: named.map(inTree), root, cwd };
  } catch (error) {
    throw relocated(error, { root, cwd });
  }
}

/** A path in the tree, as the user would type it. */
export function shownPath({ root, cwd }: Pick<Workspace, "root" | "cwd">, file: string): string {
  return treePath(cwd, path.resolve(root, file));
}

/** The findings as a report gives them: with their paths as the user would type them, and without the gate's notes. */
export function shownFindings(workspace: Pick<Workspace, "root" | "cwd">, findings: Finding[]): Finding[] {
  return findings.map(({ folded, types, limitedTo, editorial, ...found }) =>
    withFiles(found, (file) => shownPath(workspace, file)),
  );
}

/** Runs a job on a workspace. If it fails, the error's files are given as the user would type them. */
export async function inWorkspace<T>(location: Location, job: (workspace: Workspace) => Promise<T>): Promise<T> {
  const workspace = openWorkspace(location);
  try {
    return await job(workspace);
  } catch (error) {
    throw relocated(error, workspace);
  }
}

function relocated(error: unknown, workspace: Pick<Workspace, "root" | "cwd">): unknown {
  return error instanceof ExtgenError
    ? new ExtgenError(error.message, shownFindings(workspace, error.findings))
    : error;
}

function existingPath(cwd: string, given: string): string {
  const file = path.resolve(cwd, given);
  if (existsSync(file)) return realpathSync.native(file);
  const advice = commitOf(cwd, given) ? ` To compare with that git ref, write --against ${shellWord(given)}.` : "";
  throw new ExtgenError(`${given} does not exist.${advice}`);
}

/** Where the config would be: at the working directory if the specs are under it, else beside their `specs/` folder. */
function homeWithoutConfig(start: string, cwd: string, repository: string | undefined): string {
  const specs = ancestors(start).find((folder) => DEFAULT_FOLDERS.includes(path.basename(folder)));
  const candidates = [specs && path.dirname(specs), isInside(cwd, start) ? cwd : undefined];
  const inRepository = candidates.find((folder) => folder && (!repository || isInside(repository, folder)));
  return inRepository ?? repository ?? start;
}

function commonFolder(paths: string[]): string | undefined {
  const [first] = paths;
  if (first === undefined) return undefined;
  const nearest = statSync(first).isDirectory() ? first : path.dirname(first);
  return ancestors(nearest).find((folder) => paths.every((other) => isInside(folder, other)));
}
