import type { Extension } from "../../model/extension.js";
import { type Finding, finding, type Rule } from "../../model/finding.js";
import { editOf } from "./edit.js";
import { pairStatements } from "./pair.js";
import { EDIT_RULES } from "./rules/index.js";
import { requirementAdded } from "./rules/requirement-added.js";
import { requirementRemoved } from "./rules/requirement-removed.js";
import { quoted } from "./rules/rule.js";
import { pointerOf, type Statement, statementOf } from "./statement.js";

/** What changed in the requirement sentences: at most one finding for each, in the order of the new document. */
export function diffRequirements(before: Extension, after: Extension): Finding[] {
  const identifiers = [before.id, after.id];
  const renamed = renamedTypes(before, after);
  const old = before.requirements.map((requirement) => statementOf(requirement, identifiers, renamed));
  const current = after.requirements.map((requirement) => statementOf(requirement, identifiers, renamed));
  const { pairs, removed, added } = pairStatements(old, current);

  const findings: Finding[] = [];
  const report = (rule: Rule, about: Statement, line: number, message: string, hint?: string): void => {
    const details = { id: after.id, file: after.file, line, pointer: pointerOf(about), message };
    findings.push(finding(rule, hint === undefined ? details : { ...details, hint }));
  };

  for (const pair of pairs) {
    if (pair.before.text === pair.after.text) continue;
    const edit = editOf(pair);
    for (const rule of EDIT_RULES) {
      const verdict = rule.judge(edit);
      if (!verdict) continue;
      report(rule, pair.before, pair.after.line, verdict.message, verdict.hint);
      break;
    }
  }
  for (const statement of mandatoryAndNotIn(old, added)) {
    report(requirementAdded, statement, statement.line, `New requirement: ${quoted(statement)}`);
  }
  for (const statement of mandatoryAndNotIn(current, removed)) {
    report(requirementRemoved, statement, after.line, `Line ${statement.line} used to say: ${quoted(statement)}`);
  }
  return findings.sort((a, b) => a.line - b.line);
}

/** The types that only one version defines, if each version has some. A type's name never goes on the wire. */
function renamedTypes(before: Extension, after: Extension): Set<string> {
  const [old, now] = [typeNames(before), typeNames(after)];
  const gone = [...old].filter((name) => !now.has(name));
  const come = [...now].filter((name) => !old.has(name));
  return new Set(gone.length > 0 && come.length > 0 ? [...gone, ...come] : []);
}

function typeNames({ types }: Extension): Set<string> {
  return new Set(types.map(({ name }) => name));
}

/** Saying a thing once more, or once less, changes nothing. */
function mandatoryAndNotIn(others: Statement[], statements: Statement[]): Statement[] {
  const said = new Set(others.map(({ wording }) => wording));
  return statements.filter(({ mandatory, wording }) => mandatory && !said.has(wording));
}
