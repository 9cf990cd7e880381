import { sdkCommand } from "../conformance/support/processes.js";
import { TASKS_SPEC } from "../conformance/support/specs.js";
import { extgen, folderWith, timeInTurns } from "./measure.js";

/** A whole test of the SDK's own Tasks server over stdio, beside a probe of it. */
export async function benchConformance() {
  const cwd = folderWith({
    "specs/tasks.md": TASKS_SPEC,
    "extgen.config.json": { test: { calls: [{ name: "wait" }, { name: "finish" }] } },
  });
  const running = (command) => () => extgen(cwd, [command, "--format", "json", "--", ...sdkCommand("tasks")]);
  const { checks } = JSON.parse(running("test")().stdout);
  if (checks.unreached > 0) throw new Error("The test did not reach every method.");
  const [ours, peer] = await timeInTurns([running("test"), running("probe")], 3);
  return [{ name: `test of Tasks over stdio, ${checks.passed} checks`, ours, peer, peerName: "probe" }];
}
