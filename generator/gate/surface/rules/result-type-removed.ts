import type { Rule } from "../../../model/finding.js";

export const resultTypeRemoved: Rule = {
  name: "result-type-removed",
  level: "breaking",
  summary: "A `resultType` is gone or has a new name.",
  reason: "Existing servers still answer with it.",
  example: "- ```json result=tools/call resultType=quote",
  remedy: "Keep it and describe it as deprecated.",
};
