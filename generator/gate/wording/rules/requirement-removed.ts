import type { Rule } from "../../../model/finding.js";

export const requirementRemoved: Rule = {
  name: "requirement-removed",
  level: "review",
  summary: "A sentence with a MUST or MUST NOT is gone.",
  reason: "Existing peers may rely on a duty that new implementations no longer have.",
  example: "- A server MUST keep a result for a minute.",
  remedy: "Check that no peer relies on it. If one may, restore the sentence or take a new identifier.",
};
