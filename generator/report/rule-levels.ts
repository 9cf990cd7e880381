import { unusedWaiver } from "../gate/rules/unused-waiver.js";
import { LINT_RULES } from "../lint/rules/index.js";
import type { Config } from "../model/config.js";
import { refuse } from "../model/error.js";
import type { Rule } from "../model/finding.js";
import { READ_RULES } from "../read/rules/index.js";
import { childPointer } from "../schema/pointer.js";
import { invalidConfig } from "../schema/rules/invalid-config.js";
import { RULES } from "./catalogue.js";

/** A change can't be turned off: at the least it is listed. */
const CHANGE_LEVELS = ["breaking", "review", "safe"];
const LINT_LEVELS = ["error", "warning", "off"];

/** Throws at the first entry of the config's `rules` that names no rule, or a level that doesn't suit its rule. */
export function refuseWrongLevels({ values, locate }: Config): void {
  for (const [name, level] of Object.entries(values.rules ?? {})) {
    const problem = problemWith(name, level);
    if (problem) refuse(invalidConfig, `In the config, ${problem}.`, locate(childPointer("/rules", name)));
  }
}

function problemWith(name: string, level: string): string | undefined {
  const rule = RULES.find((candidate) => candidate.name === name);
  if (!rule) return `there is no rule ${JSON.stringify(name)}: \`extgen explain\` lists them`;
  const levels = levelsFor(rule);
  if (levels.length === 0) return `the level of ${name} can't be set`;
  return levels.includes(level) ? undefined : `the level of ${name} must be one of ${levels.join(", ")}`;
}

function levelsFor(rule: Rule): string[] {
  if (CHANGE_LEVELS.includes(rule.level)) return CHANGE_LEVELS;
  // An error in reading leaves nothing to go on with, so only its warnings can be set.
  const settable: Rule[] = [...LINT_RULES, ...READ_RULES.filter(({ level }) => level === "warning"), unusedWaiver];
  return settable.includes(rule) ? LINT_LEVELS : [];
}
