import { cpus } from "node:os";
import { benchCheck } from "./check.js";
import { benchCommands } from "./commands.js";
import { benchCompare } from "./compare.js";
import { benchConformance } from "./conformance.js";
import { benchGenerate } from "./generate.js";
import { benchGrowth } from "./growth.js";
import { benchMessages, benchPlugin, benchValidators } from "./validators.js";

const SECTIONS = {
  generate: benchGenerate,
  check: benchCheck,
  commands: benchCommands,
  growth: benchGrowth,
  validators: benchValidators,
  messages: benchMessages,
  plugin: benchPlugin,
  compare: benchCompare,
  conformance: benchConformance,
};

const rounded = (value) => (value >= 100 ? Math.round(value).toLocaleString("en") : Number(value.toPrecision(2)));

function cellsOf({ name, missing, ours, peer, peerName, unit = "ms" }) {
  if (missing) return [name, `skipped: ${missing} is missing`, "", ""];
  const own = `${rounded(ours)} ${unit}`;
  if (Number.isNaN(peer)) return [name, own, "", ""];
  return [name, own, `${peerName}: ${rounded(peer)} ${unit}`, rounded(ours / peer)];
}

const wanted = process.argv.slice(2);
const unknown = wanted.find((title) => !Object.hasOwn(SECTIONS, title));
if (unknown) throw new Error(`There is no section ${unknown}. Choose from ${Object.keys(SECTIONS).join(", ")}.`);

console.log(`Node.js ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}. A ratio is extgen ÷ the other.`);
for (const [title, bench] of Object.entries(SECTIONS)) {
  if (wanted.length > 0 && !wanted.includes(title)) continue;
  console.log(`\n## ${title}\n\n| Case | extgen | Beside | Ratio |\n| --- | --- | --- | --- |`);
  for (const row of await bench()) console.log(`| ${cellsOf(row).join(" | ")} |`);
}
