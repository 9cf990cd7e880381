import { EXTGEN, folderWith, run } from "./measure.js";
import { PROSE } from "./real.js";
import { longSpec, specs } from "./workloads.js";

const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS/1024))';
const NODE = [process.execPath, "--max-old-space-size=512", "--import", REPORT_MEMORY];

function measure(files) {
  const cwd = folderWith(files);
  const start = performance.now();
  const { stderr } = run(cwd, [...NODE, EXTGEN, "generate", "--name", "pkg"]);
  return { ms: performance.now() - start, MB: Number(stderr) };
}

function growth(name, filesOf, size) {
  const [ours, peer] = [measure(filesOf(size)), measure(filesOf(size / 10))];
  return ["ms", "MB"].map((unit) => ({ name, ours: ours[unit], peer: peer[unit], peerName: "a tenth of it", unit }));
}

/** `generate` on ten times the input, under a 512 MB heap: linear growth is a ratio of at most 10. */
export function benchGrowth() {
  const real = "120 real specs";
  return [
    ...growth("1,000 declared specs", specs, 1000),
    ...(PROSE.missing ? [{ name: real, missing: PROSE.missing }] : growth(real, PROSE.specs, 120)),
    ...growth("a 5 MB document", (bytes) => ({ "specs/a.md": longSpec(bytes) }), 5e6),
  ];
}
