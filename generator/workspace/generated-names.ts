import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { CATALOGUE_FILE } from "../catalogue/format.js";
import { isMarked } from "../io/marker.js";
import type { Workspace } from "./workspace.js";

/** The names of the packages that extgen generated in the project; failing those, of the ones installed in it. */
export function generatedNames({ root, tree }: Workspace): string[] {
  const inProject = tree
    .list(".")
    .filter((file) => path.posix.basename(file) === CATALOGUE_FILE)
    .map((file) => path.join(root, file, ".."));
  const names = namesIn(inProject);
  return names.length > 0 ? names : namesIn(packagesIn(path.join(root, "node_modules")));
}

function packagesIn(folder: string): string[] {
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) =>
    name.startsWith("@") ? packagesIn(path.join(folder, name)) : path.join(folder, name),
  );
}

function namesIn(folders: string[]): string[] {
  const names = folders
    .filter((folder) => [CATALOGUE_FILE, "package.json"].every((file) => existsSync(path.join(folder, file))))
    .map((folder) => readFileSync(path.join(folder, "package.json"), "utf8"))
    .filter((manifest) => isMarked("package.json", manifest))
    .flatMap((manifest) => /"name":\s*"([^"]+)"/.exec(manifest)?.[1] ?? []);
  return [...new Set(names)];
}
