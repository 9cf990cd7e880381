import { type Finding, finding } from "../model/finding.js";
import { compareText } from "../model/json.js";
import type { Project, Reading } from "../model/project.js";
import type { LintRule } from "./rule.js";
import { LINT_RULES } from "./rules/index.js";

/** Checks the extensions and their repository. The findings of the reading itself are not repeated. */
export async function lint(project: Project, reading: Reading): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const rule of LINT_RULES) findings.push(...(await apply(rule, project, reading)));
  return findings.sort((a, b) => compareText(a.file, b.file) || a.line - b.line);
}

async function apply(rule: LintRule, project: Project, reading: Reading): Promise<Finding[]> {
  // Editions of one extension may share a schema file, and so a fault in it.
  const distinct = new Map<string, Finding>();
  for (const extension of reading.extensions) {
    const { id, file, line } = extension;
    for (const { advisory, ...details } of await rule.check(extension, project, reading)) {
      const found = finding(advisory ? { ...rule, level: "warning" } : rule, { id, file, line, ...details });
      const key = JSON.stringify(rule.perRepository ? [found.level, found.message] : found);
      if (!distinct.has(key)) distinct.set(key, found);
    }
  }
  return [...distinct.values()];
}
