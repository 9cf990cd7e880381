import { rmSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { EXTGEN, extgen, folderWith, ROOT, run, timeInTurns, write } from "./measure.js";
import { brokenSpec, longSpec, settings, specs } from "./workloads.js";

const ID = "com.example/e0";
const SERVER = `import { McpServer } from "${pathToFileURL(path.join(ROOT, "node_modules/@modelcontextprotocol/server/dist/index.mjs"))}";
import { serveStdio } from "${pathToFileURL(path.join(ROOT, "node_modules/@modelcontextprotocol/server/dist/stdio.mjs"))}";
serveStdio(() => new McpServer({ name: "bench", version: "1" }, { capabilities: { extensions: { "${ID}": {} } } }));`;

/** A repository of `count` specs, the first of which has a break that is not committed. */
function changedRepository(count) {
  const cwd = folderWith({
    ...specs(count),
    "server.mjs": SERVER,
    "a.json": settings(count * 8, 0).schema,
    "b.json": settings(count * 8 - 1, 0).schema,
  });
  const git = (...args) => run(cwd, ["git", "-c", "user.name=bench", "-c", "user.email=bench@example.com", ...args]);
  git("init", "--quiet");
  git("add", ".");
  git("commit", "--quiet", "-m", "Specs");
  return write(cwd, { "specs/e0.md": brokenSpec(0) });
}

const COMMANDS = [
  [["check", "--against", "HEAD"], 1],
  [["diff", "a.json", "b.json"], 1],
  [["bump", ID, "--against", "HEAD", "--dry-run"]],
  [["inspect"]],
  [["lint"]],
  [["stub", ID, "--side", "client", "--name", "pkg", "--out", "stub.ts"]],
  [["probe", "--", process.execPath, "server.mjs"]],
  [["init"]],
  [["new", "com.example/fresh"]],
  [["explain"]],
];

/** Each command on a hundred specs, beside itself on one. */
export async function benchCommands() {
  const folders = [changedRepository(100), changedRepository(1)];
  const clean = () => {
    const written = ["stub.ts", "specs/fresh.md", "extgen.config.json", ".github"];
    for (const cwd of folders)
      for (const file of written) rmSync(path.join(cwd, file), { recursive: true, force: true });
  };
  const rows = [];
  for (const [args, status] of COMMANDS) {
    const [ours, peer] = await timeInTurns(
      folders.map((cwd) => () => extgen(cwd, args, status)),
      5,
      clean,
    );
    rows.push({ name: `${args[0]}, 100`, ours, peer, peerName: "on 1" });
  }
  clean();
  const library = await import(pathToFileURL(path.join(ROOT, "dist/index.js")).href);
  const jobs = { check: { against: "HEAD" }, generate: { name: "pkg" }, lint: {} };
  for (const [name, options] of Object.entries(jobs)) {
    const [ours, peer] = await timeInTurns(
      folders.map((cwd) => () => library[name]({ cwd, ...options })),
      5,
    );
    rows.push({ name: `${name}() in the library, warm, 100`, ours, peer, peerName: "on 1" });
  }
  return rows;
}

/** `generate` on ten times the input, under a 512 MB heap: linear growth is a ratio of at most 10. */
export function benchGrowth() {
  const reportMemory = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS/1024))';
  const measure = (files) => {
    const cwd = folderWith(files);
    const start = performance.now();
    const { stderr } = run(cwd, [
      process.execPath,
      "--max-old-space-size=512",
      "--import",
      reportMemory,
      EXTGEN,
      "generate",
      "--name",
      "pkg",
    ]);
    return { ms: performance.now() - start, MB: Number(stderr) };
  };
  const cases = [
    ["1,000 specs", specs(1000), "100 specs", specs(100)],
    ["a 5 MB document", { "specs/a.md": longSpec(5e6) }, "0.5 MB", { "specs/a.md": longSpec(5e5) }],
  ];
  return cases.flatMap(([name, large, peerName, small]) => {
    const [ours, peer] = [measure(large), measure(small)];
    return ["ms", "MB"].map((unit) => ({
      name: `generate, ${name}`,
      ours: ours[unit],
      peer: peer[unit],
      peerName,
      unit,
    }));
  });
}
