import type { Rule } from "../../model/finding.js";

export const extensionAdded: Rule = {
  name: "extension-added",
  level: "safe",
  summary: "A new extension.",
  reason: "No implementation depends on it yet.",
  example: "+ extension: com.example/search",
  remedy: "Nothing.",
};
