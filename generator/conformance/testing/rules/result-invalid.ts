import type { Rule } from "../../../model/finding.js";

export const resultInvalid: Rule = {
  name: "result-invalid",
  level: "error",
  summary: "A server's result doesn't have the shape that the spec gives it.",
  reason: "A client that validates it throws, and one that doesn't misreads it.",
  example: '{ "hits": null }',
  remedy: "Correct the result. A generated plugin validates results before it sends them.",
};
