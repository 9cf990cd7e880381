import { lint as applyRules } from "../lint/lint.js";
import { isFailure } from "../model/finding.js";
import { atConfiguredLevels } from "../model/levels.js";
import { counted } from "../model/names.js";
import { findDocuments } from "../read/project.js";
import type { Report } from "../report/report.js";
import { noSpecs, readFiles } from "../workspace/read.js";
import { inWorkspace, shownFindings } from "../workspace/workspace.js";
import type { ReadOptions } from "./options.js";
import { checkRuleLevels } from "./rule-levels.js";

/** Checks the specs and their repository against SEP-2133 and SEP-3392. */
export function lint(options: ReadOptions = {}): Promise<Report> {
  return inWorkspace(options, async (workspace) => {
    await checkRuleLevels(workspace.config);
    const reading = await readFiles(workspace, findDocuments(workspace), options.onProgress);
    const hasErrors = reading.findings.some((found) => isFailure(found));
    if (reading.extensions.length === 0 && !hasErrors) throw noSpecs(workspace, reading);
    const findings = atConfiguredLevels(
      [...reading.findings, ...(await applyRules(workspace, reading))],
      workspace.config,
    );
    const errors = findings.filter((found) => isFailure(found)).length;
    const tally = `${counted(errors, "error")}, ${counted(findings.length - errors, "warning")}`;
    return {
      command: "lint",
      ok: errors === 0,
      findings: shownFindings(workspace, findings),
      summary: `${counted(reading.extensions.length, "spec")} checked: ${tally}`,
    };
  });
}
