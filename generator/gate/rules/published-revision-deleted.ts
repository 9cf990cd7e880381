import type { Rule } from "../../model/finding.js";

export const publishedRevisionDeleted: Rule = {
  name: "published-revision-deleted",
  level: "breaking",
  summary: "Under the lifecycle policy, a published stable revision is gone.",
  reason: "Peers that negotiate its protocol version go on behaving as it says, so SEP-3392 keeps it for good.",
  example: "- specification/stable/search/2025-11-25/search.md",
  remedy: "Restore it. A new revision stands beside the earlier ones.",
};
