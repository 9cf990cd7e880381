import type { Rule } from "../../../model/finding.js";

export const wrongErrorCode: Rule = {
  name: "wrong-error-code",
  level: "error",
  summary: "A server refuses invalid params, but not with -32602.",
  reason: "The code tells a client that the mistake is its own, and that a retry won't help.",
  example: '{ "limit": "wrong" } answers -32603',
  remedy: "Validate the params first, and answer -32602.",
};
