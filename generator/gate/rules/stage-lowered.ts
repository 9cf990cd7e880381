import type { Rule } from "../../model/finding.js";

export const stageLowered: Rule = {
  name: "stage-lowered",
  level: "review",
  summary: "Under the lifecycle policy, a stable extension became experimental or beta.",
  reason: "Its implementers were promised that it would not break under its identifier, and from now on it may.",
  example: "- specification/stable/search.md\n+ specification/beta/search.md",
  remedy: "Keep it stable, and experiment under the next identifier.",
};
