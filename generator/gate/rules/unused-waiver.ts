import type { Rule } from "../../model/finding.js";

export const unusedWaiver: Rule = {
  name: "unused-waiver",
  level: "warning",
  summary: "A waiver that matches no finding.",
  reason: "It would hide a later change in the same place.",
  example: "A waiver whose break has been merged into the baseline.",
  remedy: "Delete it.",
};
