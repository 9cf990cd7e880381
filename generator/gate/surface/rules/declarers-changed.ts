import type { Rule } from "../../../model/finding.js";

export const declarersChanged: Rule = {
  name: "declarers-changed",
  level: "breaking",
  summary: "Other sides than before must list the extension in their capabilities.",
  reason: "A peer waits for a declaration that the other never makes, and falls back or refuses.",
  example: "- declaredBy: server\n+ declaredBy: both",
  remedy: "Keep `declaredBy` as it was.",
};
