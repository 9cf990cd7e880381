import type { Rule } from "../../model/finding.js";

export const ruleLevelLowered: Rule = {
  name: "rule-level-lowered",
  level: "review",
  summary: "The change lowers a rule's level in the config, and has a finding of that rule.",
  reason: "The lower level applies at once and to every later change, so a reviewer should see what it lets through.",
  example: '+ "rules": { "enum-value-added": "safe" }',
  remedy: "To accept only this one change, keep the level and run `extgen accept`.",
};
