import type { Rule } from "../../../model/finding.js";

export const metaKeyAdded: Rule = {
  name: "meta-key-added",
  level: "safe",
  summary: "A new `_meta` key, or one that now stands on more things.",
  reason: "Existing peers pass over keys that they don't know.",
  example: "+ ```json meta=com.example/cost on=tool",
  remedy: "Nothing to do.",
};
