import type { Rule } from "../../model/finding.js";

export const baselineUnreadable: Rule = {
  name: "baseline-unreadable",
  level: "breaking",
  summary: "A spec can't be read at the baseline, so the change to it can't be judged.",
  reason: "A gate that can't decide fails.",
  example: "The baseline's specs/search.md has broken JSON, which this change mends.",
  remedy: "Compare with an older baseline that reads, or waive the finding.",
};
