import type { Rule } from "../../../model/finding.js";

export const errorRemoved: Rule = {
  name: "error-removed",
  level: "breaking",
  summary: "An error code is no longer assigned.",
  reason: "Existing peers still send it, or act on it.",
  example: "- ```json error=QuotaExceeded code=4002",
  remedy: "Keep it and describe it as deprecated.",
};
