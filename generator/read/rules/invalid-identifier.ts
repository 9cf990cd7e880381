import type { Rule } from "../../model/finding.js";

export const invalidIdentifier: Rule = {
  name: "invalid-identifier",
  level: "error",
  summary: "An extension identifier breaks the grammar.",
  reason: "Peers match identifiers exactly, and SEP-2133 allows only {vendor-prefix}/{name}.",
  example: "extension: search",
  remedy: "Use a reversed domain that you own, a slash and a name, such as com.example/search.",
};
