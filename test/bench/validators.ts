import path from "node:path";
import { extgen, folderWith, ROOT, run } from "./measure.js";
import { settings, specOf, specs } from "./workloads.js";

const SIZES = { tiny: 1, medium: 8, large: 100 };

/** The generated code runs in a plain Node.js process, as it does for its users. */
export function benchValidators() {
  const cases = Object.entries(SIZES).map(([name, size], n) => ({ name, subpath: `e${n}`, ...settings(size) }));
  const own = Object.fromEntries(cases.map(({ schema }, n) => [`specs/e${n}.md`, specOf(n, schema)]));
  const cwd = folderWith({ ...specs(100), ...own, "cases.json": cases });
  extgen(cwd, ["generate", "--name", "pkg"]);
  const script = path.join(ROOT, "test/bench/validators-child.mjs");
  const rows = JSON.parse(run(cwd, [process.execPath, "--expose-gc", script]).stdout);
  const timed = rows.filter(({ peerName }) => peerName === "Ajv");
  const mean = (key) => Math.exp(timed.reduce((sum, row) => sum + Math.log(row[key]), 0) / timed.length);
  return [
    ...timed,
    { ...timed[0], name: "geometric mean", ours: mean("ours"), peer: mean("peer") },
    ...rows.slice(timed.length),
  ];
}
