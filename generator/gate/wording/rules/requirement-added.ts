import type { Rule } from "../../../model/finding.js";

export const requirementAdded: Rule = {
  name: "requirement-added",
  level: "breaking",
  summary:
    "There is a new MUST or MUST NOT for what the extension already had, or one that demands something new of everyone.",
  reason: "An implementation that was written without it may not meet it, and new peers will count on it.",
  example: "+ A server MUST check the caller's access on every request.",
  remedy:
    "Write SHOULD, tie it to a new optional setting, or take a new identifier. If every implementation meets it already, waive the finding.",
};
