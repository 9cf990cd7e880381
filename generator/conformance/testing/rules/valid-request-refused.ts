import type { Rule } from "../../../model/finding.js";

export const validRequestRefused: Rule = {
  name: "valid-request-refused",
  level: "error",
  summary: "A server refuses a request that the spec allows, and no missing state explains it.",
  reason: "A client that follows the spec will send such a request.",
  example: 'The spec allows "format": "pdf", and the server answers -32602',
  remedy: "Accept the request, or state the limit in the spec.",
};
