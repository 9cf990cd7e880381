import type { Rule } from "../../../model/finding.js";

export const requirementNotAdvertised: Rule = {
  name: "requirement-not-advertised",
  level: "error",
  summary: "A server advertises an extension without one that the spec requires.",
  reason: "A client of the first extension relies on the second.",
  example: "requires: [com.acme/account], and only com.acme/billing is advertised",
  remedy: "Implement and advertise the required extension.",
};
