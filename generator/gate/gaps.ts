import { posix } from "node:path";
import type { Comparison } from "../model/comparison.js";
import { type Finding, finding } from "../model/finding.js";
import { getOwn } from "../model/json.js";
import { childPointer } from "../schema/pointer.js";
import { baselineUnreadable } from "./rules/baseline-unreadable.js";
import { documentSkipped } from "./rules/document-skipped.js";
import { ruleLevelLowered } from "./rules/rule-level-lowered.js";

// What the gate could not judge, or was told to judge more leniently. None of it passes in silence.

const STRICTNESS = ["safe", "review", "breaking"];

export function unreadableAtBaseline({ unreadable }: Comparison): Finding[] {
  return unreadable.map(({ extension: { id, file, line }, fault }) => {
    const message = `At the baseline, ${posix.basename(fault.file)} can't be read (line ${fault.line}: ${fault.message})`;
    const hint = "Compare with a baseline from before the fault, or waive this.";
    return finding(baselineUnreadable, { message, hint, id, pointer: "", file, line });
  });
}

export function skippedDocuments({ skipped }: Comparison): Finding[] {
  return skipped.map(({ file, reason }) =>
    finding(documentSkipped, {
      message: `This document has changed, and was skipped. ${reason}`,
      hint: 'If it is not a spec, give it "ignore": true under "documents" in the config.',
      file,
      line: 1,
    }),
  );
}

/** A level applies to the change that sets it, as a waiver does. But one that lets something through is pointed out. */
export function loweredLevels(findings: Finding[], { before, after: { config } }: Comparison): Finding[] {
  if (!before.config) return [];
  const oldLevels = before.config.values.rules ?? {};
  const lowered = new Map<string, Finding>();
  for (const { rule, level, usualLevel = level } of findings) {
    const was = getOwn(oldLevels, rule) ?? usualLevel;
    if (STRICTNESS.indexOf(level) >= STRICTNESS.indexOf(was)) continue;
    const message = `This change lowers ${rule} from ${was} to ${level}, and has such a finding itself.`;
    const place = config.locate(childPointer("/rules", rule));
    lowered.set(rule, finding(ruleLevelLowered, { message, hint: ruleLevelLowered.remedy, ...place }));
  }
  return [...lowered.values()];
}
