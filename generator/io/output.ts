import { lstatSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { ExtgenError } from "../model/error.js";
import { unlessOvertaken } from "./lock.js";
import { isMarked } from "./marker.js";
import { writeFiles } from "./write.js";

/** How a file in the output folder differs from what the specs give. */
export interface Difference {
  path: string;
  /** `foreign`: it is in the way, and extgen didn't write it. `leftover`: extgen wrote it, and no longer would. */
  kind: "missing" | "changed" | "foreign" | "leftover";
}

/** The only folders in which the set of generated files varies. */
const SWEPT_FOLDERS = ["extensions", "runtime"];

/** A marker stands within this many bytes of the start, even after a formatter or a licence header. */
const MARKER_BYTES = 16 * 1024;

export function compareOutput(folder: string, files: ReadonlyMap<string, string | Buffer>): Difference[] {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new ExtgenError(`${folder} is a file. Name a folder for the package.`);
  }
  const differences: Difference[] = [];
  for (const [file, wanted] of files) {
    const bytes = bytesAt(path.join(folder, file));
    if (bytes && isSame(bytes, typeof wanted === "string" ? Buffer.from(wanted) : wanted)) continue;
    const kind = bytes === undefined ? "missing" : isGenerated(file, bytes) ? "changed" : "foreign";
    differences.push({ path: file, kind });
  }
  for (const file of SWEPT_FOLDERS.flatMap((swept) => filesUnder(folder, swept))) {
    if (files.has(file) || !/\.(?:js|d\.ts|schema\.json)$/.test(file)) continue;
    if (isGenerated(file, bytesAt(path.join(folder, file)))) differences.push({ path: file, kind: "leftover" });
  }
  return differences;
}

/** Mends the differences, none of which may be `foreign`. */
export function updateOutput(
  folder: string,
  files: ReadonlyMap<string, string | Buffer>,
  differences: Difference[],
): void {
  const leftovers = differences.filter(({ kind }) => kind === "leftover");
  const stale = new Set(differences.map((difference) => difference.path));
  writeFiles(
    folder,
    [...files].filter(([file]) => stale.has(file)),
  );
  for (const leftover of leftovers) {
    const file = path.join(folder, leftover.path);
    rmSync(file, { force: true });
    // This fails, as it should, while the folder holds anything else.
    unlessOvertaken(() => rmdirSync(path.dirname(file)));
  }
}

/** undefined if nothing is there, null if it is no plain file. */
function bytesAt(file: string): Buffer | null | undefined {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  return stats && (stats.isFile() ? unlessOvertaken(() => readFileSync(file)) : null);
}

/** Line ends are git's business. A large file is not decoded without need. */
function isSame(bytes: Buffer, wanted: Buffer): boolean {
  return (
    bytes.equals(wanted) || (bytes.includes("\r\n") && bytes.toString().replaceAll("\r\n", "\n") === wanted.toString())
  );
}

function isGenerated(file: string, bytes: Buffer | null | undefined): boolean {
  return isMarked(file, bytes?.toString("utf8", 0, MARKER_BYTES) ?? "");
}

function filesUnder(root: string, folder: string): string[] {
  if (!lstatSync(path.join(root, folder), { throwIfNoEntry: false })?.isDirectory()) return [];
  const entries = unlessOvertaken(() => readdirSync(path.join(root, folder), { withFileTypes: true })) ?? [];
  return entries.flatMap((entry) =>
    entry.isDirectory() ? filesUnder(root, `${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
  );
}
