import { posix } from "node:path";
import { shellWord } from "../io/git.js";

/** Whether git ignores a path of the tree. */
export type IsIgnored = (path: string) => boolean;

/** A package manager's commands. */
export interface Manager {
  install: string;
  add: string;
  /** What to know before running `add`. */
  caveat?: string;
}

/** How far a repository is with installing extgen. Paths are in the tree. */
interface Facts {
  manager: Manager;
  hasManifest: boolean;
  /** Where package.json takes extgen from, and the path if that is a tarball or a folder. */
  source: string | undefined;
  localSource: string | undefined;
  lockFile: string | undefined;
  /** The node_modules that extgen is in. */
  modules: string | undefined;
}

/** What must be done before CI can install extgen. */
export function installationSteps(facts: Facts, isIgnored: IsIgnored): string[] {
  const { manager, hasManifest, source, localSource, lockFile, modules } = facts;
  const adding = addingSteps(manager);
  if (source === undefined) return [howToAdd(hasManifest, adding)];
  if (localSource !== undefined && isOutside(localSource)) {
    return [
      `extgen is installed from ${source}, which is outside the repository, so CI won't find it. Instead:\n${adding}`,
    ];
  }
  const needed = [lockFile, localSource].filter((path) => path !== undefined);
  const steps = needed.filter(isIgnored).map(howToCommit);
  if (modules && !isIgnored(modules)) steps.push("Add node_modules to .gitignore, so that it isn't committed.");
  return steps;
}

function addingSteps(manager: Manager): string {
  return [
    `  ${manager.add} ./extgen-VERSION.tgz    (commit the tarball too), or`,
    `  ${manager.add} git+URL_OF_EXTGEN`,
    ...(manager.caveat ? [manager.caveat] : []),
    "Then commit package.json and the lock file. Don't install it by name: extgen is not on the npm registry.",
  ].join("\n");
}

function howToAdd(hasManifest: boolean, adding: string): string {
  const lead = "The workflow runs extgen from node_modules";
  return hasManifest
    ? `${lead}, and it is not a devDependency yet. Add it:\n${adding}`
    : `${lead}, and there is no package.json. Make one, have git ignore node_modules, and add extgen:\n  npm init --yes\n${adding}`;
}

function howToCommit(path: string): string {
  return `CI needs ${path}, which git ignores. Commit it all the same: git add --force ${shellWord(path)}`;
}

function isOutside(path: string): boolean {
  return posix.isAbsolute(path) || path.startsWith("..");
}
