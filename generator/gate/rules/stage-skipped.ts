import type { Rule } from "../../model/finding.js";

export const stageSkipped: Rule = {
  name: "stage-skipped",
  level: "breaking",
  summary: "Under the lifecycle policy, an experimental extension became stable.",
  reason: "SEP-3392 has every extension pass through beta, where implementers try it before it is frozen.",
  example: "- specification/experimental/search/search.md\n+ specification/stable/search/search.md",
  remedy: "Move it to beta first.",
};
