import { rmSync } from "node:fs";
import path from "node:path";
import type { FileTree } from "../io/folder-tree.js";
import { withLock } from "../io/lock.js";
import { writeFiles } from "../io/write.js";
import { ExtgenError } from "../model/error.js";
import type { Workspace } from "../workspace/workspace.js";
import { stored } from "./version.js";
import type { Step } from "./writes.js";

/** Holds a bump's whole plan, with every text it replaces, from before the first write until after the last. */
const JOURNAL = ".extgen-bump.json";

export interface Journal {
  id: string;
  nextId: string;
  steps: Step[];
}

/** The plan of a bump that was cut short, if there is one. */
export function unfinishedBump(tree: FileTree): Journal | undefined {
  const text = tree.read(JOURNAL);
  if (text === undefined) return undefined;
  try {
    const journal: Journal = JSON.parse(text);
    if (journal.steps.every(({ file, after }) => isSpecFile(file) && typeof after === "string")) return journal;
  } catch {}
  throw new ExtgenError(`${JOURNAL} is not the plan of an unfinished bump. Move it away.`);
}

/** Writes what is still to write. A file that holds neither its old nor its new text has been edited, and stops it. */
export function applyBump(workspace: Workspace, journal: Journal): Promise<void> {
  return withLock(workspace.root, () => writePending(workspace, journal));
}

function writePending({ root, tree }: Workspace, journal: Journal): void {
  const pending = journal.steps.filter(({ file, after }) => stored(tree, file) !== after);
  const edited = pending.find(({ file, before }) => (stored(tree, file) ?? null) !== before);
  if (edited) {
    const advice = tree.kind(JOURNAL)
      ? `${JOURNAL} holds both texts of each file: finish by hand, then delete it.`
      : "Run it again.";
    throw new ExtgenError(`${edited.file} has changed since the bump of ${journal.id} began. ${advice}`);
  }
  const files = pending.map(({ file, after }): [string, string] => [file, after]);
  writeFiles(root, [[JOURNAL, JSON.stringify(journal)], ...files]);
  rmSync(path.join(root, JOURNAL));
}

/** A journal could come with a clone. It gets no say over hooks, workflows or code. */
function isSpecFile(file: string): boolean {
  return (
    /\.(?:mdx?|markdown|jsonc?|[cm]?ts)$/i.test(file) && !/(?:^|[/\\])(?:\.|node_modules|package\.json)/i.test(file)
  );
}
