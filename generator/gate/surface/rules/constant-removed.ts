import type { Rule } from "../../../model/finding.js";

export const constantRemoved: Rule = {
  name: "constant-removed",
  level: "breaking",
  summary: "A constant is gone, and no other has its value.",
  reason: "Existing peers still send that value, or expect it.",
  example: "- constants: { REPORT_TYPE: text/csv }",
  remedy: "Keep it and describe it as deprecated.",
};
