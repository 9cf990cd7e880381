import { readFileSync } from "node:fs";
import path from "node:path";
import { EXTGEN, extgen, library, remove, repositoryWith, timeInTurns, write } from "./measure.js";
import { TASKS, withRenamedField } from "./real.js";
import { brokenSpec, settings, specs } from "./workloads.js";

const BASE = { against: "HEAD" };
const MOCK = [process.execPath, EXTGEN, "mock"];
const WRITTEN = [
  "generated",
  "stub.ts",
  "specs/fresh.md",
  "specification/draft/fresh.md",
  "extgen.config.json",
  ".github/workflows/extgen.yml",
];

/** Each command's arguments, its exit code if that isn't 0, and the same call to the library if there is one. */
const commandsFor = (id) => [
  { args: ["generate", "--name", "pkg"], call: (cwd) => library.generate({ cwd, name: "pkg" }) },
  { args: ["check", "--against", "HEAD"], status: 1, call: (cwd) => library.check({ cwd, ...BASE }) },
  { args: ["diff", "a.json", "b.json"], status: 1, call: (cwd) => library.diff("a.json", "b.json", { cwd }) },
  {
    args: ["bump", id, "--against", "HEAD", "--dry-run"],
    call: (cwd) => library.bump(id, { cwd, ...BASE, dryRun: true }),
  },
  {
    args: ["accept", "--reason", "Agreed.", "--against", "HEAD"],
    call: (cwd) => library.accept({ cwd, ...BASE, reason: "Agreed." }),
  },
  { args: ["inspect"], call: (cwd) => library.inspect({ cwd }) },
  { args: ["lint"], call: (cwd) => library.lint({ cwd }) },
  { args: ["stub", id, "--side", "client", "--name", "pkg", "--out", "stub.ts"] },
  { args: ["mock"], call: async (cwd) => (await library.mock({ cwd })).close() },
  { args: ["probe", "--", ...MOCK] },
  { args: ["test", "--", ...MOCK], call: (cwd) => library.test({ cwd, command: MOCK }) },
  { args: ["init"] },
  { args: ["new", "com.example/fresh"] },
  { args: ["explain"] },
];

function declaredProject(count) {
  const schemas = { "a.json": settings(count * 8, 0).schema, "b.json": settings(count * 8 - 1, 0).schema };
  return repositoryWith({ ...specs(count), ...schemas }, { "specs/e0.md": brokenSpec(0) });
}

function tasksProject() {
  const cwd = TASKS.clone();
  const text = (file) => readFileSync(path.join(cwd, file), "utf8");
  const schema = text("schema/draft/schema.json");
  const changed = [TASKS.document, TASKS.source].map((file) => [file, withRenamedField(text(file))]);
  return write(cwd, { ...Object.fromEntries(changed), "a.json": schema, "b.json": withRenamedField(schema) });
}

async function timeCommands(project, cwd, id, rounds = 1) {
  // This loads what the project needs, so that the library is warm from its first call on.
  await library.inspect({ cwd });
  const rows = [];
  for (const { args, status, call } of commandsFor(id)) {
    const jobs = [() => extgen(cwd, args, status), ...(call ? [() => call(cwd)] : [])];
    const [ours, peer = NaN] = await timeInTurns(jobs, rounds, () => remove(cwd, ...WRITTEN));
    rows.push({ name: `${args[0]}, ${project}`, ours, peer, peerName: "the library, warm" });
  }
  return rows;
}

/** Every command through the CLI and through the library, where one spec has a break that is not committed. */
export async function benchCommands() {
  const real = TASKS.missing && [{ name: "ext-tasks", missing: TASKS.missing }];
  return [
    ...(await timeCommands("1 declared spec", declaredProject(1), "com.example/e0", 3)),
    ...(await timeCommands("100 declared specs", declaredProject(100), "com.example/e0")),
    ...(real || (await timeCommands("ext-tasks", tasksProject(), TASKS.id))),
  ];
}
