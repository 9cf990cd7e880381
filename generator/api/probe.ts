import { probe as probeServer } from "../conformance/probe.js";
import { TIMEOUTS } from "../conformance/timeouts.js";
import { probeReport } from "../report/probing.js";
import type { Report } from "../report/report.js";
import { inWorkspace } from "../workspace/workspace.js";
import type { ServerOptions } from "./conformance.js";
import { readPeerSpecs, shownAt } from "./peer-specs.js";
import { limitsOf, targetOf } from "./target.js";

/** Checks a live server against the project's specs. It can do without any, unless paths were named. */
export async function probe(options: ServerOptions): Promise<Report> {
  const target = targetOf(options);
  return inWorkspace(options, async (workspace) => {
    const specs = await readPeerSpecs(workspace, options.edition, true);
    const probing = await probeServer(target, { specs, ...limitsOf(options, TIMEOUTS.probe) });
    return probeReport({ ...probing, findings: probing.findings.map((found) => shownAt(workspace, found)) });
  });
}
