import type { Rule } from "../../../model/finding.js";

export const usedWithoutDeclaration: Rule = {
  name: "used-without-declaration",
  level: "error",
  summary: "A server uses an extension with a client that didn't declare it.",
  reason:
    "Such a client can't read the extension's results. A legacy SDK client takes an unknown result type for an empty success.",
  example: 'tools/call gives "resultType": "task" to a client without the extension',
  remedy: "Look at the client's capabilities for each request. Fall back to core behaviour, or answer -32021.",
};
