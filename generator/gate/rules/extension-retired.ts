import type { Rule } from "../../model/finding.js";

export const extensionRetired: Rule = {
  name: "extension-retired",
  level: "safe",
  summary: "An extension is gone, and was archived or has a -vN successor.",
  reason:
    "The old identifier keeps its meaning, so peers are unharmed. The generated package loses an export, which is a major step for it.",
  example: "- extension: com.example/search\n+ extension: com.example/search-v2",
  remedy: "Nothing. To keep exporting both versions, make the change with extgen bump.",
};
