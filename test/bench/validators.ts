import { readFileSync } from "node:fs";
import path from "node:path";
import { extgen, folderWith, ROOT, run } from "./measure.js";
import { MESSAGES } from "./messages.js";
import { settings, specOf, specs } from "./workloads.js";

const SIZES = { tiny: 1, medium: 8, large: 100 };

/** The generated code runs in a plain Node.js process, as it does for its users. */
function rowsFrom(script, cwd) {
  return JSON.parse(run(cwd, [process.execPath, "--expose-gc", path.join(ROOT, "test/bench", script)]).stdout);
}

/** Tasks as this repository describes it, and Apps from the types that its own package ships. */
export function benchMessages() {
  const text = (file) => readFileSync(path.join(ROOT, file), "utf8");
  const cwd = folderWith({
    "specs/tasks.md": text("specs/tasks.md"),
    "specs/ui.md": text("specs/ui.md"),
    "types.ts": text("node_modules/@modelcontextprotocol/ext-apps/dist/src/spec.types.d.ts"),
    "extgen.config.json": { documents: { "specs/ui.md": { messages: ["types.ts"] } } },
    "messages.json": MESSAGES,
  });
  extgen(cwd, ["generate", "--name", "pkg"]);
  return rowsFrom("messages-child.mjs", cwd);
}

export const benchPlugin = () => rowsFrom("plugin-child.mjs", ROOT);

export function benchValidators() {
  const cases = Object.entries(SIZES).map(([name, size], n) => ({ name, subpath: `e${n}`, ...settings(size) }));
  const own = Object.fromEntries(cases.map(({ schema }, n) => [`specs/e${n}.md`, specOf(n, schema)]));
  const cwd = folderWith({ ...specs(100), ...own, "cases.json": cases });
  extgen(cwd, ["generate", "--name", "pkg"]);
  const rows = rowsFrom("validators-child.mjs", cwd);
  const timed = rows.filter(({ peerName }) => peerName === "Ajv");
  const mean = (key) => Math.exp(timed.reduce((sum, row) => sum + Math.log(row[key]), 0) / timed.length);
  return [
    ...timed,
    { ...timed[0], name: "geometric mean", ours: mean("ours"), peer: mean("peer") },
    ...rows.slice(timed.length),
  ];
}
