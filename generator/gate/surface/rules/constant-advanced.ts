import type { Rule } from "../../../model/finding.js";

export const constantAdvanced: Rule = {
  name: "constant-advanced",
  level: "review",
  summary: "A constant whose name starts with LATEST or CURRENT has a new value.",
  reason: "Such a value is meant to move, but existing peers know only the old one.",
  example: '- const LATEST_VERSION = "2026-01-01";\n+ const LATEST_VERSION = "2026-06-01";',
  remedy: "Check that peers still accept the old value.",
};
