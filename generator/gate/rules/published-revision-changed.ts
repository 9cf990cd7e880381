import type { Rule } from "../../model/finding.js";

export const publishedRevisionChanged: Rule = {
  name: "published-revision-changed",
  level: "breaking",
  summary: "Under the lifecycle policy, a published stable revision had more than an editorial fix.",
  reason: "SEP-3392 makes a published stable revision immutable, apart from editorial fixes.",
  example: "  specification/stable/search/2026-01-26/search.md\n+ an optional setting",
  remedy: "Make the change in draft/.",
};
