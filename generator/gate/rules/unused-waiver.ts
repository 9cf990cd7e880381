import type { Rule } from "../../model/finding.js";

export const unusedWaiver: Rule = {
  name: "unused-waiver",
  level: "warning",
  summary: "A waiver that excuses nothing: it matches no finding, or the baseline already has it.",
  reason: "A waiver is for one change. Once that is in the baseline, the waiver only clutters the config.",
  example: "A waiver whose break has been merged into the baseline.",
  remedy: "Delete it.",
};
