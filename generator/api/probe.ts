import { inWorkspace, shownPath } from "../baseline/workspace.js";
import { chooseEditions } from "../model/editions.js";
import { probe as probeServer } from "../probe/probe.js";
import { probeReport } from "../probe/report.js";
import type { Target } from "../probe/wire/connection.js";
import { findDocuments } from "../read/project.js";
import type { Report } from "../report/report.js";
import type { ReadOptions } from "./options.js";
import { noSpecs, readFiles, refuseErrors } from "./read.js";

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
