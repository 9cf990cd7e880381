import type { Rule } from "../../../model/finding.js";

export const featureRequirementAdded: Rule = {
  name: "feature-requirement-added",
  level: "safe",
  summary: "There is a new MUST or MUST NOT that comes with a new optional feature.",
  reason: "It binds only implementations that take the feature up. It is listed for the changelog.",
  example: "+ A client MAY send `locale`. If `locale` is present, a server MUST answer in that language.",
  remedy: "Nothing to do.",
};
