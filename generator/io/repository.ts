import { existsSync } from "node:fs";
import path from "node:path";
import { isInside } from "./folder-tree.js";
import { gitLine } from "./git.js";

/** A folder and those above it, nearest first. */
export function ancestors(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestors(parent)];
}

/** The top of the git repository that holds `start`. Seen from a `cwd` outside it, a submodule is part of its parent. */
export function repositoryOf(start: string, cwd: string): string | undefined {
  const nearest = ancestors(start).find((folder) => existsSync(path.join(folder, ".git")));
  if (nearest === undefined || isInside(nearest, cwd)) return nearest;
  const outer = repositoryOf(path.dirname(nearest), cwd);
  const mayBeParent = outer !== undefined && isInside(outer, cwd) && existsSync(path.join(outer, ".gitmodules"));
  return mayBeParent && gitLine(nearest, "rev-parse", "--show-superproject-working-tree") ? outer : nearest;
}
