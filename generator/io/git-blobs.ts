import { LIMITS } from "../model/limits.js";
import { git, gitLine } from "./git.js";

/** A file of a commit, and the repository that stores it. */
export interface Blob {
  repository: string;
  commit: string;
  path: string;
  hash: string;
}

/** How much is loaded beside a file that is asked for, in the hope that it is asked for next. */
const BATCH_BYTES = 16 * 2 ** 20;
/** The paths of a batch must fit on a command line. */
const BATCH_FILES = 200;

/** Loads the contents of files from git's object store, many at a time. */
export class Blobs {
  readonly #loaded = new Map<string, Buffer>();

  /** undefined if the clone lacks it and can't get it. `neighbours` are in the same repository. */
  load(blob: Blob, neighbours: () => Blob[]): Buffer | undefined {
    const isLoaded = ({ hash }: Blob): boolean => this.#loaded.has(hash);
    if (isLoaded(blob)) return this.#loaded.get(blob.hash);
    const others = neighbours().filter((other) => other.hash !== blob.hash && !isLoaded(other));
    if (others.length > 0) {
      const batch = [blob, ...others.slice(0, BATCH_FILES)];
      fetchTogether(blob, batch);
      this.#read(blob.repository, withinBudget(blob.repository, batch));
    }
    if (!isLoaded(blob)) this.#read(blob.repository, [blob.hash]);
    return this.#loaded.get(blob.hash);
  }

  #read(repository: string, hashes: string[]): void {
    const output = git(repository, ["cat-file", "--batch"], `${hashes.join("\n")}\n`) ?? Buffer.alloc(0);
    for (let offset = 0; offset < output.length; ) {
      const start = output.indexOf("\n", offset) + 1;
      const [hash = "", type, size] = output.toString("latin1", offset, start).split(" ");
      offset = type === "blob" ? start + Number(size) + 1 : start;
      if (type === "blob") this.#loaded.set(hash, output.subarray(start, offset - 1));
    }
  }
}

/** A partial clone fetches each missing file when it is read, but all the files of a diff at once. */
function fetchTogether({ repository, commit }: Blob, batch: Blob[]): void {
  if (!gitLine(repository, "config", "--get-regexp", "\\.(promisor|partialclone)$")) return;
  const emptyTree = git(repository, ["hash-object", "-t", "tree", "--stdin"], "")?.toString().trim() ?? "";
  const paths = batch.map(({ path }) => `:(literal)${path}`);
  git(repository, ["diff-tree", "-r", "--shortstat", emptyTree, commit, "--", ...paths]);
}

function withinBudget(repository: string, batch: Blob[]): string[] {
  const input = `${[...new Set(batch.map(({ hash }) => hash))].join("\n")}\n`;
  const sizes = git(repository, ["cat-file", "--batch-check"], input)?.toString() ?? "";
  const hashes: string[] = [];
  let budget = BATCH_BYTES;
  for (const [, hash = "", size] of sizes.matchAll(/^(\w+) blob (\d+)$/gm)) {
    if (Number(size) > Math.min(budget, LIMITS.fileBytes)) continue;
    budget -= Number(size);
    hashes.push(hash);
  }
  return hashes;
}
