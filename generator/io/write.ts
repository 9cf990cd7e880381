import { existsSync, lstatSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ExtgenError } from "../model/error.js";
import { isInside } from "./folder-tree.js";

/** Holds new files until all are written. What a killed run left there, the next one clears. */
export const STAGING_FOLDER = ".extgen-staging";

/** Writes files under `folder` so that each is either old or new, and none is replaced before all are on disk. */
export function writeFiles(folder: string, files: Iterable<[path: string, content: string | Buffer]>): void {
  const staging = path.join(folder, STAGING_FOLDER);
  const moves = [...files].map(([file, content], index) => ({
    content,
    from: path.join(staging, String(index)),
    to: path.join(folder, file),
  }));
  if (moves.length > 0) mkdirSync(folder, { recursive: true });
  rmSync(staging, { recursive: true, force: true });
  if (moves.length === 0) return;
  const parents = new Set(moves.map(({ to }) => path.dirname(to)));
  for (const parent of parents) checkContained(folder, parent);
  try {
    for (const parent of [staging, ...parents]) mkdirSync(parent, { recursive: true });
    for (const { from, content } of moves) writeFileSync(from, content);
    for (const { from, to } of moves) renameSync(from, to);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** Writes files that must not exist yet. */
export function createFiles(folder: string, files: [path: string, content: string][]): void {
  const taken = files.find(([file]) => lstatSync(path.join(folder, file), { throwIfNoEntry: false }));
  if (taken) throw new ExtgenError(`${taken[0]} already exists. Nothing was written.`);
  writeFiles(folder, files);
}

/** Refuses a folder that a path or a symbolic link puts outside `root`. */
function checkContained(root: string, folder: string): void {
  let existing = folder;
  while (!existsSync(existing)) existing = path.dirname(existing);
  if (isInside(root, folder) && isInside(realpathSync(root), realpathSync(existing))) return;
  throw new ExtgenError(`${folder} leads outside ${root}. Nothing was written.`);
}
