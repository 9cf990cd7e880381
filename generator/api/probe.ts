import { probe as probeServer } from "../conformance/probe.js";
import type { Target } from "../conformance/wire/connection.js";
import { chooseEditions } from "../model/editions.js";
import { findDocuments } from "../read/project.js";
import { probeReport } from "../report/probing.js";
import type { Report } from "../report/report.js";
import { noSpecs, readFiles, refuseErrors } from "../workspace/read.js";
import { inWorkspace, shownPath } from "../workspace/workspace.js";
import type { ReadOptions } from "./options.js";

export interface ProbeOptions extends ReadOptions {
  /** In seconds. */
  timeout: number;
  origin?: string | undefined;
  edition?: string | undefined;
}

/** Checks a live server against the project's specs. It can do without any, unless paths were named. */
export function probe(target: Target, options: ProbeOptions): Promise<Report> {
  return inWorkspace(options, async (workspace) => {
    const reading = await readFiles(workspace, findDocuments(workspace));
    refuseErrors(reading);
    if (workspace.paths.length > 0 && reading.extensions.length === 0) throw noSpecs(workspace, reading);
    const specs = chooseEditions(reading.extensions, options.edition ?? workspace.config.values.package?.edition);
    const probing = await probeServer(target, {
      specs,
      timeout: Math.ceil(options.timeout * 1000),
      origin: options.origin,
    });
    const files = new Set(specs.map(({ file }) => file));
    const findings = probing.findings.map((found) =>
      files.has(found.file) ? { ...found, file: shownPath(workspace, found.file) } : found,
    );
    return probeReport({ ...probing, findings });
  });
}
