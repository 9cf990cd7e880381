import type { Rule } from "../../model/finding.js";

export const unknownLabel: Rule = {
  name: "unknown-label",
  level: "warning",
  summary: "A JSON block has a label that extgen doesn't know.",
  reason:
    "It looks meant to declare something, and declares nothing: the package lacks it, and its schema isn't compared.",
  example: "json payload=search/query",
  remedy: "Use `settings`, `params=`, `result=`, `type=`, `meta=` or `error=`. For a caption, use `title=`.",
};
