import type { Rule } from "../../model/finding.js";

export const revisionNotRaised: Rule = {
  name: "revision-not-raised",
  level: "review",
  summary: "Under the lifecycle policy, an experimental extension breaks without a new revision.",
  reason: "SEP-3392 allows the break, and asks for a new `revision` setting so that peers can tell the two apart.",
  example: '  specification/experimental/search/search.md\n- "limit": { "type": "integer" }',
  remedy: "Add a required `revision` setting with a `const`, or raise it.",
};
