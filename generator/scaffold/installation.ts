import { posix } from "node:path";
import { shellWord } from "../io/git.js";
import { isJsonObject, type JsonObject } from "../model/json.js";
import { type Tree, upwardsFrom } from "../model/tree.js";
import { parseJson } from "../schema/json-source.js";

/** How a repository gets its copy of extgen. Paths are in the tree. */
export interface Installation {
  /** Where packages are installed from, and the command that does it in CI. */
  folder: string;
  command: string;
  /** Where extgen then is. */
  extgen: string;
  /** The name in the nearest package.json. */
  packageName: string | undefined;
  /** What must be done before the workflow can run. */
  todo: string[];
}

/** Whether git ignores a path of the tree. */
export type IsIgnored = (path: string) => boolean;

interface Manager {
  install: string;
  add: string;
}

const NPM: Manager = { install: "npm ci", add: "npm install --save-dev" };
const PNPM: Manager = { install: "corepack pnpm install --frozen-lockfile", add: "pnpm add --save-dev" };

const MANAGERS: Record<string, Manager> = {
  "package-lock.json": NPM,
  "npm-shrinkwrap.json": NPM,
  "pnpm-lock.yaml": PNPM,
  "yarn.lock": { install: "corepack yarn install --frozen-lockfile", add: "yarn add --dev" },
};

export function installationOf(tree: Tree, projectFolder: string, isIgnored: IsIgnored): Installation {
  const upwards = upwardsFrom(projectFolder);
  const has = (folder: string, name: string): boolean => tree.kind(posix.join(folder, name)) !== undefined;
  const manifests = upwards.filter((folder) => has(folder, "package.json")).map((folder) => manifestIn(tree, folder));
  const [lock] = upwards.flatMap((folder) =>
    Object.entries(MANAGERS).flatMap(([name, manager]) => (has(folder, name) ? { folder, name, manager } : [])),
  );
  const user = manifests.find(({ source }) => source !== undefined);
  const folder = lock?.folder ?? (user ?? manifests[0])?.folder ?? projectFolder;
  const installed = upwards.find((folder) => has(folder, "node_modules/extgen"));
  const adding = addingSteps(lock?.manager ?? NPM);
  const lockFile = lock && posix.join(lock.folder, lock.name);
  const local = user && localSource(user);
  const needed = [lockFile, local].filter((path) => path !== undefined).filter((path) => !isOutside(path));
  const modules = installed && posix.join(installed, "node_modules");
  const todo = [
    user ? undefined : howToAdd(manifests.length > 0, adding),
    local && isOutside(local)
      ? `extgen is installed from ${user?.source}, which is outside the repository, so CI won't find it. Instead:\n${adding}`
      : undefined,
    ...needed.filter(isIgnored).map(howToCommit),
    user && modules && !isIgnored(modules) ? "Add node_modules to .gitignore, so that it isn't committed." : undefined,
  ];
  return {
    folder,
    // Adding extgen writes a lock file, so only a repository that has it already and no lock file does without.
    command: lock?.manager.install ?? (user ? "npm install" : NPM.install),
    extgen: posix.join(installed ?? folder, "node_modules/extgen"),
    packageName: manifests[0]?.name,
    todo: todo.filter((step) => step !== undefined),
  };
}

interface Manifest {
  folder: string;
  name: string | undefined;
  /** Where it takes extgen from. */
  source: string | undefined;
}

function manifestIn(tree: Tree, folder: string): Manifest {
  const file = posix.join(folder, "package.json");
  const { value } = parseJson(tree.read(file) ?? "{}", file);
  const { name, dependencies, devDependencies }: JsonObject = isJsonObject(value) ? value : {};
  const source = [devDependencies, dependencies]
    .filter(isJsonObject)
    .find(({ extgen }) => extgen !== undefined)?.extgen;
  return { folder, name: typeof name === "string" ? name : undefined, source: source?.toString() };
}

function addingSteps(manager: Manager): string {
  const allowBuild =
    "From git, pnpm 10 first refuses to build it. Add the onlyBuiltDependencies entry that it prints to pnpm-workspace.yaml, and run it again.";
  return [
    `  ${manager.add} ./extgen-VERSION.tgz    (commit the tarball too), or`,
    `  ${manager.add} git+URL_OF_EXTGEN`,
    ...(manager === PNPM ? [allowBuild] : []),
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

/** The path of the tarball or folder that extgen is installed from, if it is from one. */
function localSource({ folder, source = "" }: Manifest): string | undefined {
  const path = /^(?:git\+)?(?:file|link):(.*)/.exec(source)?.[1];
  return path === undefined || posix.isAbsolute(path) ? path : posix.join(folder, path);
}

function isOutside(path: string): boolean {
  return posix.isAbsolute(path) || path.startsWith("..");
}
