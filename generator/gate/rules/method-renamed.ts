import type { Rule } from "../../model/finding.js";

export const methodRenamed: Rule = {
  name: "method-renamed",
  level: "breaking",
  summary: "A method or notification has a new name.",
  reason: "Existing peers send and answer only the old name.",
  example: "- ```json params=search/query\n+ ```json params=search/find",
  remedy: "Keep the old name, and add the new one beside it if it is needed.",
};
