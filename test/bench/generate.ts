import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { EXTGEN, extgen, folderWith, median, ROOT, run, timeInTurns, write } from "./measure.js";
import { schemaFiles, settings, specOf, specs } from "./workloads.js";

const PEER = "json2ts + tsc";
const GENERATE = ["generate", "--name", "pkg", "--out", "out"];
const TSCONFIG = {
  compilerOptions: { strict: true, declaration: true, module: "nodenext", rootDir: "ts", outDir: "out" },
  include: ["ts"],
};

function peer(cwd) {
  run(cwd, [
    process.execPath,
    path.join(ROOT, "node_modules/.bin/json2ts"),
    "-i",
    "schemas",
    "-o",
    "ts",
    "--validators",
  ]);
  run(cwd, [process.execPath, path.join(ROOT, "node_modules/typescript/bin/tsc")]);
}

/** Whole processes, each starting from an empty output folder. */
export async function benchGenerate() {
  const rows = [];
  for (const count of [1, 10, 100]) {
    const cwd = folderWith({ ...specs(count), ...schemaFiles(count), "tsconfig.json": TSCONFIG });
    const clean = () => {
      for (const folder of ["out", "ts"]) rmSync(path.join(cwd, folder), { recursive: true, force: true });
    };
    const [ours, theirs] = await timeInTurns(
      [() => extgen(cwd, GENERATE), () => peer(cwd)],
      count < 100 ? 11 : 7,
      clean,
    );
    rows.push({ name: `generate, ${count}`, ours, peer: theirs, peerName: PEER });
  }
  rows.push({ ...rows.at(-1), name: "--watch, one edit in 100", ours: await rebuildTime() });
  return rows;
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
