import type { Rule } from "../../model/finding.js";

export const methodChanged: Rule = {
  name: "method-changed",
  level: "breaking",
  summary: "A request became a notification or the reverse, or the other side now sends it.",
  reason: "One peer waits for an answer or a message that the other never sends.",
  example: "- ```json result=search/query",
  remedy: "Keep the method as it is and add one with a new name.",
};
