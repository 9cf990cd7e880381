import type { Rule } from "../../model/finding.js";

export const invalidBlock: Rule = {
  name: "invalid-block",
  level: "error",
  summary: "A schema block has a mistyped label, or repeats another.",
  reason: "The schema would be ignored, or would silently replace another.",
  example: "```json settings=clinet",
  remedy:
    "Label it `json settings`, `json settings=client|server`, `json params=METHOD [from=SIDE]` or `json result=METHOD`, once each.",
};
