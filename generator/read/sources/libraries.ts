import { posix } from "node:path";
import type { Extension, Unread } from "../../model/extension.js";
import { type Tree, upwardsFrom } from "../../model/tree.js";
import { oncePerKey } from "../remember.js";
import { notTaken, tieByMethods } from "./belonging.js";
import { glanceAt } from "./glance.js";
import { filesUnder, isIllustration, isLikely, isSource, TYPESCRIPT_FILE } from "./search.js";

/** Folders in which repositories keep their libraries. The types there may lag behind the spec, or go beyond it. */
const LIBRARY_FOLDERS = ["packages", "sdk", "sdks"];

const MOST_LIBRARY_FILES = 200;

/**
 * The files in the libraries around a spec that declare its methods, if it has no source. Only the author knows whether
 * one is the specification. They are no part of a reading, so that a library never slows or stops the gate.
 */
export function unreadLibraries(tree: Tree, { file: document, methods, taken, unread }: Extension): Unread[] {
  if (methods.length === 0 || taken.some(({ file }) => TYPESCRIPT_FILE.test(file))) return [];
  const names = methods.map(({ name }) => name);
  const listed = new Set(unread.map(({ file }) => file));
  return libraryFiles(tree, document).flatMap((file) => {
    const glance = listed.has(file) ? undefined : glanceAt(tree, file);
    if (!glance || glance.isCore || (glance.types.length === 0 && !glance.hasConstants)) return [];
    const tie = tieByMethods(names, glance);
    return tie ? { file, line: 1, reason: notTaken(tie.reason, "it is part of a library") } : [];
  });
}

const remembered = oncePerKey<string[]>();

/** In a large repository, the files that are named as types come first. */
function libraryFiles(tree: Tree, document: string): string[] {
  const folders = upwardsFrom(posix.dirname(document)).flatMap((folder) =>
    LIBRARY_FOLDERS.map((name) => posix.join(folder, name)),
  );
  const sources = folders.flatMap((folder) => remembered(tree, folder, () => sourcesUnder(tree, folder)));
  return [...new Set([...sources.filter((file) => isLikely(file)), ...sources])].slice(0, MOST_LIBRARY_FILES);
}

function sourcesUnder(tree: Tree, folder: string): string[] {
  return filesUnder(tree, folder).filter((file) => isSource(file) && !isIllustration(posix.relative(folder, file)));
}
