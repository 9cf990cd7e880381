import type { Rule } from "../../model/finding.js";

export const stageLowered: Rule = {
  name: "stage-lowered",
  level: "review",
  summary: "Under the lifecycle policy, an extension went back to an earlier stage.",
  reason: "Its implementers relied on the promises of its stage, and from now on it may break more freely.",
  example: "- specification/stable/search.md\n+ specification/beta/search.md",
  remedy: "Keep its stage, and experiment under the next identifier.",
};
