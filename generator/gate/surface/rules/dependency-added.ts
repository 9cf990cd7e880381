import type { Rule } from "../../../model/finding.js";

export const dependencyAdded: Rule = {
  name: "dependency-added",
  level: "breaking",
  summary: "The extension now requires another one.",
  reason: "Existing implementations don't have it.",
  example: "+ requires: [com.example/account]",
  remedy: "Make the part that needs it an optional feature.",
};
