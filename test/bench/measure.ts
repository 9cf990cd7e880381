import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const EXTGEN = path.join(ROOT, "dist/extgen.js");

// With these, every Node.js process spends time on something else first, which counts against a peer that needs two.
for (const name of ["NODE_EXTRA_CA_CERTS", "NODE_OPTIONS"]) delete process.env[name];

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

export const git = (cwd, ...args) =>
  run(cwd, ["git", "-c", "user.name=bench", "-c", "user.email=bench@example.com", ...args]);

/** A repository in which `files` are committed, and `changes` are not. */
export function repositoryWith(files, changes) {
  const cwd = folderWith(files);
  git(cwd, "init", "--quiet");
  git(cwd, "add", ".");
  git(cwd, "commit", "--quiet", "--no-gpg-sign", "-m", "Specs");
  return write(cwd, changes);
}

export function remove(cwd, ...files) {
  for (const file of files) rmSync(path.join(cwd, file), { recursive: true, force: true });
}

export const library = await import(pathToFileURL(path.join(ROOT, "dist/index.js")).href);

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

/** The milliseconds of CPU that a Node.js program and its children take, as the shell's `times` gives them. */
function cpuTime(cwd, args) {
  const { stdout } = run(cwd, ["bash", "-c", '"$@" >&2 && times', "-", process.execPath, ...args]);
  const parts = [...stdout.matchAll(/(\d+)m([\d.,]+)s/g)].map(
    ([, min, sec]) => min * 60 + Number(sec.replace(",", ".")),
  );
  return sum(parts) * 1000;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The median wall time and CPU time of each side, which is a list of Node.js programs to run one after the other. */
export async function timePrograms(sides, rounds, prepare) {
  const cpu = sides.map(() => []);
  const jobs = sides.map(({ cwd, programs }, side) => () => {
    cpu[side].push(sum(programs.map((args) => cpuTime(cwd, args))));
  });
  const wall = await timeInTurns(jobs, rounds, prepare);
  return sides.map((_, side) => ({ wall: wall[side], cpu: median(cpu[side]) }));
}
