import { cpus } from "node:os";
import { benchCommands, benchGrowth } from "./commands.js";
import { benchCompare } from "./compare.js";
import { benchConformance } from "./conformance.js";
import { benchGenerate } from "./generate.js";
import { benchMessages, benchPlugin, benchValidators } from "./validators.js";

const SECTIONS = {
  generate: benchGenerate,
  commands: benchCommands,
  growth: benchGrowth,
  validators: benchValidators,
  messages: benchMessages,
  plugin: benchPlugin,
  compare: benchCompare,
  conformance: benchConformance,
};

const rounded = (value) => (value >= 100 ? Math.round(value).toLocaleString("en") : Number(value.toPrecision(2)));

const wanted = process.argv.slice(2);
console.log(`Node.js ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}. A ratio is extgen ÷ the other.`);
for (const [title, bench] of Object.entries(SECTIONS)) {
  if (wanted.length > 0 && !wanted.includes(title)) continue;
  console.log(`\n## ${title}\n\n| Case | extgen | Beside | Ratio |\n| --- | --- | --- | --- |`);
  for (const { name, ours, peer, peerName, unit = "ms" } of await bench()) {
    const beside = Number.isNaN(peer) ? "not run" : `${peerName}: ${rounded(peer)} ${unit}`;
    console.log(`| ${name} | ${rounded(ours)} ${unit} | ${beside} | ${peer > 0 ? rounded(ours / peer) : ""} |`);
  }
}
