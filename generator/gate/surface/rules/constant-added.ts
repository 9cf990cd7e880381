import type { Rule } from "../../../model/finding.js";

export const constantAdded: Rule = {
  name: "constant-added",
  level: "safe",
  summary: "The spec names a new constant.",
  reason: "Nothing that existing peers do depends on it.",
  example: "+ constants: { REPORT_TYPE: text/csv }",
  remedy: "Nothing to do.",
};
