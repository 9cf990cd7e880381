import { lstatSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import path from "node:path";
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

export function compareOutput(folder: string, files: ReadonlyMap<string, string>): Difference[] {
  const differences: Difference[] = [];
  for (const [file, wanted] of files) {
    const text = textAt(path.join(folder, file));
    if (text === wanted) continue;
    const kind = text === undefined ? "missing" : text !== null && isMarked(file, text) ? "changed" : "foreign";
    differences.push({ path: file, kind });
  }
  for (const file of SWEPT_FOLDERS.flatMap((swept) => filesUnder(folder, swept))) {
    if (files.has(file) || !/\.(?:js|d\.ts|schema\.json)$/.test(file)) continue;
    if (isMarked(file, textAt(path.join(folder, file)) ?? "")) differences.push({ path: file, kind: "leftover" });
  }
  return differences;
}

/** Mends the differences, none of which may be `foreign`. */
export function updateOutput(folder: string, files: ReadonlyMap<string, string>, differences: Difference[]): void {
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

/** undefined if nothing is there, null if it is no plain file. Line ends are git's business. */
function textAt(file: string): string | null | undefined {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  return stats && (stats.isFile() ? unlessOvertaken(() => readFileSync(file, "utf8"))?.replaceAll("\r\n", "\n") : null);
}

function filesUnder(root: string, folder: string): string[] {
  if (!lstatSync(path.join(root, folder), { throwIfNoEntry: false })?.isDirectory()) return [];
  const entries = unlessOvertaken(() => readdirSync(path.join(root, folder), { withFileTypes: true })) ?? [];
  return entries.flatMap((entry) =>
    entry.isDirectory() ? filesUnder(root, `${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
  );
}
