import type { Rule } from "../../../model/finding.js";

export const servedWithoutDeclaration: Rule = {
  name: "served-without-declaration",
  level: "warning",
  summary: "A server serves an extension's method to a client that didn't declare the extension.",
  reason:
    "The spec has both sides declare it, though it doesn't say that the server must refuse. Clients that come to rely on this fail with other servers.",
  example: "search/query gives a result to a client without the extension",
  remedy: "Answer -32021. If a client need not declare the extension, say declaredBy: server in the spec.",
};
