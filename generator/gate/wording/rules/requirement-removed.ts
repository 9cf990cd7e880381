import type { Rule } from "../../../model/finding.js";

export const requirementRemoved: Rule = {
  name: "requirement-removed",
  level: "breaking",
  summary: "A MUST or MUST NOT is gone, and nothing else in the spec says the same.",
  reason: "Existing peers may rely on a duty that new implementations no longer have.",
  example: "- A server MUST keep a result for a minute.",
  remedy: "Restore the sentence, or take a new identifier. If no peer can have relied on it, waive the finding.",
};
