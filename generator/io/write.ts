import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { ExtgenError } from "../model/error.js";
import { isInside } from "./folder-tree.js";
import { isRunning } from "./lock.js";

/** Each run has such a folder, named after its process, to hold new files until all are written. */
const STAGING_FOLDER = /^\.extgen-staging(?:-(\d+)-\w+)?$/;

/** Writes files under `folder` so that each is either old or new, and none is replaced before all are on disk. */
export function writeFiles(folder: string, files: Iterable<[path: string, content: string | Buffer]>): void {
  const moves = [...files].map(([file, content]) => ({ content, to: path.join(folder, file) }));
  checkOutsideGit(folder);
  clearAbandoned(folder);
  if (moves.length === 0) return;
  mkdirSync(folder, { recursive: true });
  const parents = new Set(moves.map(({ to }) => path.dirname(to)));
  for (const parent of parents) checkContained(folder, parent);
  const staging = mkdtempSync(path.join(folder, `.extgen-staging-${process.pid}-`));
  const staged = (index: number): string => path.join(staging, String(index));
  try {
    for (const parent of parents) mkdirSync(parent, { recursive: true });
    for (const [index, { content }] of moves.entries()) writeFileSync(staged(index), content);
    for (const [index, { to }] of moves.entries()) renameSync(staged(index), to);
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

/** Refuses a path that is in git's own folder, also by way of a symbolic link. */
export function checkOutsideGit(file: string): void {
  const isInGit = [path.resolve(file), realPathOf(file)].some((it) =>
    it.toLowerCase().split(path.sep).includes(".git"),
  );
  if (isInGit) throw new ExtgenError(`${file} is inside .git, where extgen writes nothing. Choose another place.`);
}

/** Refuses a folder that a path or a symbolic link puts outside `root`. */
function checkContained(root: string, folder: string): void {
  checkOutsideGit(folder);
  if (isInside(root, folder) && isInside(realpathSync(root), realPathOf(folder))) return;
  throw new ExtgenError(`${folder} leads outside ${root}. Nothing was written.`);
}

/** Of the nearest part of the path that exists. */
function realPathOf(file: string): string {
  return existsSync(file) ? realpathSync(file) : realPathOf(path.dirname(file));
}

/** Removes what killed runs left behind. */
function clearAbandoned(folder: string): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const [isStaging, pid] = STAGING_FOLDER.exec(name) ?? [];
    if (isStaging && !(pid && isRunning(Number(pid))))
      rmSync(path.join(folder, name), { recursive: true, force: true });
  }
}
