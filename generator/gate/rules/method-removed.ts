import type { Rule } from "../../model/finding.js";

export const methodRemoved: Rule = {
  name: "method-removed",
  level: "breaking",
  summary: "A method or notification is gone.",
  reason: "Existing peers still send it, or wait for it.",
  example: "- ```json params=search/suggest",
  remedy: "Keep it and describe it as deprecated.",
};
