import type { Rule } from "../../model/finding.js";

export const likelyTypo: Rule = {
  name: "likely-typo",
  level: "warning",
  summary: "In a declared block, a keyword, a required field or a method is one letter off a known one.",
  reason: "JSON Schema passes over a keyword that it doesn't know, and a mistyped name declares something else.",
  example: '{ "type": "object", "requierd": ["uri"] }',
  remedy: "Correct the spelling.",
};
