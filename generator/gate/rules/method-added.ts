import type { Rule } from "../../model/finding.js";

export const methodAdded: Rule = {
  name: "method-added",
  level: "review",
  summary: "A new method or notification.",
  reason: "Existing peers declare the same identifier and don't know it.",
  example: "+ ```json params=search/suggest",
  remedy: "Make sure that nobody must implement it: announce it with an optional setting.",
};
