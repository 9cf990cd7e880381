import type { Rule } from "../../../model/finding.js";

export const optionalMethodAdded: Rule = {
  name: "optional-method-added",
  level: "safe",
  summary: "A new method that is there only behind a new setting.",
  reason: "Existing peers never set it, so nobody sends them the method.",
  example: "+ ```json params=search/suggest when=suggestions",
  remedy: "Nothing to do.",
};
