import type { SchemaRule } from "../changes/suspect.js";

export const undecided: SchemaRule = {
  name: "undecided",
  level: "breaking",
  summary: "The comparison could not be decided.",
  reason: "A gate that can't rule out a break must not pass it.",
  example: '- "pattern": "^(a+)\\\\1$"\n+ "pattern": "^(aa)+$"',
  remedy: "Undo or simplify the change; if you have checked it yourself, waive the finding.",
};
