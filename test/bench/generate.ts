import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { EXTGEN, folderWith, median, ROOT, run, write } from "./measure.js";
import { schemaFiles, settings, specOf, specs } from "./workloads.js";

const PEER = "json2ts + tsc";
const GENERATE = ["generate", "--name", "pkg", "--out", "out"];
/** The peer's fastest ordinary set-up: no default libraries beyond the language's, and no check of those. */
const TSCONFIG = {
  compilerOptions: {
    ...{ strict: true, declaration: true, module: "nodenext", rootDir: "ts", outDir: "out" },
    ...{ lib: ["es2022"], types: [], skipLibCheck: true },
  },
  include: ["ts"],
};
const OURS = [[EXTGEN, ...GENERATE]];
const THEIRS = [
  [path.join(ROOT, "node_modules/.bin/json2ts"), "-i", "schemas", "-o", "ts", "--validators"],
  [path.join(ROOT, "node_modules/typescript/bin/tsc")],
];

/** The milliseconds of CPU that Node.js programs and their children take, as the shell's `times` gives them. */
function cpuTime(cwd, programs) {
  const outputs = programs.map((args) => run(cwd, ["bash", "-c", '"$@" >&2 && times', "-", process.execPath, ...args]));
  const parts = outputs.flatMap(({ stdout }) => [...stdout.matchAll(/(\d+)m([\d.]+)s/g)]);
  return parts.reduce((sum, [, minutes, seconds]) => sum + (minutes * 60 + Number(seconds)) * 1000, 0);
}

/** Whole processes in turns, each starting from an empty output folder. */
export async function benchGenerate() {
  const rows = [1, 10, 100].map((count) => {
    const cwd = folderWith({ ...specs(count), ...schemaFiles(count), "tsconfig.json": TSCONFIG });
    const rounds = Array.from({ length: count < 100 ? 11 : 7 }, () =>
      [OURS, THEIRS].map((programs) => {
        for (const folder of ["out", "ts"]) rmSync(path.join(cwd, folder), { recursive: true, force: true });
        return cpuTime(cwd, programs);
      }),
    );
    const [ours, peer] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
    return { name: `generate, ${count}, CPU time`, ours, peer, peerName: PEER };
  });
  return [...rows, { ...rows.at(-1), name: "--watch, one edit in 100", ours: await rebuildTime() }];
}

/** From saving a spec to the report of the rebuild. */
async function rebuildTime() {
  const cwd = folderWith(specs(100));
  const child = spawn(process.execPath, [EXTGEN, ...GENERATE, "--watch"], { cwd });
  await once(child.stdout, "data");
  const times = [];
  for (let edit = 0; edit < 9; edit++) {
    await setTimeout(200);
    const start = performance.now();
    write(cwd, { [`specs/e${edit}.md`]: specOf(edit, settings(9, edit).schema) });
    await once(child.stdout, "data");
    times.push(performance.now() - start);
  }
  child.kill();
  return median(times);
}
