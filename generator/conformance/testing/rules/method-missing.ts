import type { Rule } from "../../../model/finding.js";

export const methodMissing: Rule = {
  name: "method-missing",
  level: "error",
  summary: "A server advertises an extension, and doesn't have one of its methods.",
  reason: "A client relies on the advertisement, and calls the method without asking first.",
  example: "search/query answers -32601",
  remedy: "Handle the method. If it is optional, let the spec say so with when=SETTING.",
};
