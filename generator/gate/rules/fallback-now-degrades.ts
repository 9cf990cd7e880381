import type { Rule } from "../../model/finding.js";

export const fallbackNowDegrades: Rule = {
  name: "fallback-now-degrades",
  level: "safe",
  summary: "The fallback went from reject to core.",
  reason: "Peers that were refused are now served.",
  example: "- fallback: reject\n+ fallback: core",
  remedy: "Nothing.",
};
