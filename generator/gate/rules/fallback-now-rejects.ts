import type { Rule } from "../../model/finding.js";

export const fallbackNowRejects: Rule = {
  name: "fallback-now-rejects",
  level: "breaking",
  summary: "The fallback went from core to reject.",
  reason: "Peers without the extension used to be served, and are now refused.",
  example: "- fallback: core\n+ fallback: reject",
  remedy: "Keep the fallback, and require the extension only for the tools that need it.",
};
