import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const EXTGEN = path.join(ROOT, "dist/extgen.js");

const scratch = mkdtempSync(path.join(tmpdir(), "extgen-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function folderWith(files) {
  return write(mkdtempSync(path.join(scratch, "case-")), files);
}

export function write(folder, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), typeof text === "string" ? text : JSON.stringify(text, null, 2));
  }
  return folder;
}

/** Runs a program, which must exit with `status`: a fast failure is no result. */
export function run(cwd, [command, ...args], status = 0) {
  const result = spawnSync(command, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (result.status !== status)
    throw new Error(`${args.join(" ")} gave ${result.status}:\n${result.stdout}${result.stderr}`);
  return result;
}

export const extgen = (cwd, args, status = 0) => run(cwd, [process.execPath, EXTGEN, ...args], status);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median wall time of each job in milliseconds. They take turns, so that a busy moment hits all alike. */
export async function timeInTurns(jobs, rounds, prepare = () => {}) {
  const times = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      prepare();
      const start = performance.now();
      await job();
      times[index].push(performance.now() - start);
    }
  }
  return times.map(median);
}
