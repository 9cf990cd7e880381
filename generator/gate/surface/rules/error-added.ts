import type { Rule } from "../../../model/finding.js";

export const errorAdded: Rule = {
  name: "error-added",
  level: "safe",
  summary: "The spec assigns a new error code.",
  reason: "Existing peers treat a code that they don't know as any other failure.",
  example: "+ ```json error=QuotaExceeded code=4002",
  remedy: "Nothing to do.",
};
