import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { EXTGEN, folderWith, library, median, ROOT, remove, timePrograms, write } from "./measure.js";
import { TASKS } from "./real.js";
import { schemaFiles, settings, specOf, specs } from "./workloads.js";

const GENERATE = ["generate", "--name", "pkg", "--out", "out"];
/** The peer's fastest ordinary set-up: no default libraries beyond the language's, and no check of those. */
const TSCONFIG = {
  compilerOptions: {
    ...{ strict: true, declaration: true, module: "nodenext", rootDir: "ts", outDir: "out" },
    ...{ lib: ["es2022"], types: [], skipLibCheck: true },
  },
  include: ["ts"],
};
const JSON2TS_AND_TSC = [
  [path.join(ROOT, "node_modules/.bin/json2ts"), "-i", "schemas", "-o", "ts", "--validators"],
  [path.join(ROOT, "node_modules/typescript/bin/tsc")],
];
const GENERATOR = [path.join(ROOT, "node_modules/.bin/ts-json-schema-generator"), "--no-type-check"];

const extgenIn = (cwd) => ({ cwd, programs: [[EXTGEN, ...GENERATE]] });

/** Whole processes in turns, each starting from an empty output folder. `peers` are by name. */
async function race(name, ours, peers, rounds) {
  const sides = [ours, ...Object.values(peers)];
  const clean = () => sides.map(({ cwd }) => remove(cwd, "out", "ts"));
  const [own, ...others] = await timePrograms(sides, rounds, clean);
  return Object.keys(peers).flatMap((peerName, n) => [
    { name, ours: own.wall, peer: others[n].wall, peerName },
    { name: "the same, CPU time", ours: own.cpu, peer: others[n].cpu, peerName },
  ]);
}

export async function benchGenerate() {
  const [one, hundred] = [await declared(1, 15), await declared(100, 7)];
  const watch = { ...hundred[0], name: "--watch, one edit in 100", ours: await rebuildTime() };
  return [...(await tasks()), ...one, ...hundred, watch];
}

function declared(count, rounds) {
  const peer = { cwd: folderWith({ ...schemaFiles(count), "tsconfig.json": TSCONFIG }), programs: JSON2TS_AND_TSC };
  return race(`declared specs: ${count}`, extgenIn(folderWith(specs(count))), { "json2ts + tsc": peer }, rounds);
}

/** extgen reads the prose and the source, and writes a package. The peer turns the source alone into JSON Schema. */
async function tasks() {
  if (TASKS.missing) return [{ name: "ext-tasks", missing: TASKS.missing }];
  const cwd = TASKS.clone();
  const [{ taken }] = (await library.inspect({ cwd })).extensions;
  if (!taken.some(({ file }) => file === TASKS.source)) throw new Error(`${TASKS.source} was not read.`);
  const elsewhere = folderWith({ "tsconfig.json": { ...TSCONFIG, include: [path.join(cwd, TASKS.source)] } });
  const generator = (...more) => ({ cwd, programs: [[...GENERATOR, "--path", TASKS.source, ...more]] });
  const peers = {
    "ts-json-schema-generator": generator(),
    "the same, with a tsconfig that leaves out the DOM": generator("--tsconfig", path.join(elsewhere, "tsconfig.json")),
  };
  return race("ext-tasks", extgenIn(cwd), peers, 5);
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
