import { posix } from "node:path";
import { isJsonObject, type JsonObject } from "../model/json.js";
import { type Tree, upwardsFrom } from "../model/tree.js";
import { parseJson } from "../schema/json-source.js";
import { type IsIgnored, installationSteps, type Manager } from "./installation-steps.js";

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

const NPM: Manager = { install: "npm ci", add: "npm install --save-dev" };
const PNPM: Manager = {
  install: "corepack pnpm install --frozen-lockfile",
  add: "pnpm add --save-dev",
  caveat:
    "From git, pnpm 10 first refuses to build it. Add the onlyBuiltDependencies entry that it prints to pnpm-workspace.yaml, and run it again.",
};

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
  const facts = {
    manager: lock?.manager ?? NPM,
    hasManifest: manifests.length > 0,
    source: user?.source,
    localSource: user && localSource(user),
    lockFile: lock && posix.join(lock.folder, lock.name),
    modules: installed && posix.join(installed, "node_modules"),
  };
  return {
    folder,
    // Adding extgen writes a lock file, so only a repository that has it already and no lock file does without.
    command: lock?.manager.install ?? (user ? "npm install" : NPM.install),
    extgen: posix.join(installed ?? folder, "node_modules/extgen"),
    packageName: manifests[0]?.name,
    todo: installationSteps(facts, isIgnored),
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

/** The path of the tarball or folder that extgen is installed from, if it is from one. */
function localSource({ folder, source = "" }: Manifest): string | undefined {
  const path = /^(?:git\+)?(?:file|link):(.*)/.exec(source)?.[1];
  return path === undefined || posix.isAbsolute(path) ? path : posix.join(folder, path);
}
