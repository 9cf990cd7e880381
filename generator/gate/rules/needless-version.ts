import type { Rule } from "../../model/finding.js";

export const needlessVersion: Rule = {
  name: "needless-version",
  level: "review",
  summary: "A new -vN identifier whose spec is compatible with the one before.",
  reason: "Every identifier splits the ecosystem: peers on different ones can't use the extension together.",
  example: "- extension: com.example/search\n+ extension: com.example/search-v2   (and only an optional field added)",
  remedy: "Make the change under the old identifier, unless the meaning changes in a way that the gate can't see.",
};
