import type { Rule } from "../../../model/finding.js";

export const requirementAdded: Rule = {
  name: "requirement-added",
  level: "review",
  summary: "There is a new sentence with a MUST or MUST NOT.",
  reason: "It is harmless if it governs a new optional feature, and a break if existing implementations go against it.",
  example: "+ A server MUST check the caller's access on every request.",
  remedy:
    "If existing implementations may not comply, write SHOULD, tie it to a new setting, or take a new identifier.",
};
