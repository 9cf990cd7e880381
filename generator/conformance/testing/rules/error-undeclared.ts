import type { Rule } from "../../../model/finding.js";

export const errorUndeclared: Rule = {
  name: "error-undeclared",
  level: "warning",
  summary: "A server refuses a valid request with a code that neither the spec nor the core protocol has.",
  reason: "No client knows what the code means.",
  example: '{ "code": 404, "message": "No such note" }',
  remedy: "Use one of the spec's errors or -32602, or add the error to the spec.",
};
