import { existsSync, type FSWatcher, readdirSync, statSync, watch } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { isInside } from "./folder-tree.js";
import { isHiddenFolder } from "./text.js";

/** An editor's save, or a checkout, is several events. */
const SETTLE_MS = 10;

/**
 * Waits for changes to paths that need not exist. It watches folders, one by one: editors replace a file when they
 * save it, and recursive watching on Linux loses such a file.
 */
export class Watcher {
  /** The names that matter in each watched folder; `*` stands for all. */
  readonly #folders = new Map<string, { names: Set<string>; handle: FSWatcher }>();
  #changed = false;
  #wake: (() => void) | undefined;

  /** Watches a path, and the missing folders on the way to it. */
  add(file: string): void {
    const folder = path.dirname(file);
    if (this.#folders.has(folder) || existsSync(folder)) this.#names(folder).add(path.basename(file));
    else this.add(folder);
  }

  /** Watches everything in and under a folder. */
  addAll(folder: string): void {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
    this.#names(folder).add("*");
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (entry.isDirectory() && !isHiddenFolder(entry.name)) this.addAll(path.join(folder, entry.name));
    }
  }

  /** Resolves once something has changed since the last call. */
  async change(): Promise<void> {
    if (!this.#changed)
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    await setTimeout(SETTLE_MS);
    this.#changed = false;
  }

  /** The folders inside go too: if this one was moved, their handles moved with it. */
  #forget(folder: string): void {
    for (const [watched, { handle }] of this.#folders) {
      if (!isInside(folder, watched)) continue;
      handle.close();
      this.#folders.delete(watched);
    }
  }

  #names(folder: string): Set<string> {
    const known = this.#folders.get(folder);
    if (known) return known.names;
    const names = new Set<string>();
    const notice = (name: string | null): void => {
      // An event with the folder's own name may mean that it is gone. The next run watches it afresh.
      const isFolder = name === null || name === path.basename(folder);
      if (isFolder) this.#forget(folder);
      else if (!names.has(name) && !(names.has("*") && !name.startsWith("."))) return;
      this.#changed = true;
      this.#wake?.();
    };
    const handle = watch(folder, (_event, name) => notice(name)).on("error", () => notice(null));
    this.#folders.set(folder, { names, handle });
    return names;
  }
}
