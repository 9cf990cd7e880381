import { isMandatory } from "../../../read/wording/keywords.js";
import { type EditRule, quoted } from "./rule.js";

export const requirementWeakened: EditRule = {
  name: "requirement-weakened",
  level: "review",
  summary: "A MUST or MUST NOT became a SHOULD or MAY.",
  reason: "Every implementation still complies, but one that counted on its peer's duty may now wait for ever or fail.",
  example: "- A server MUST send `done`.\n+ A server SHOULD send `done`.",
  remedy: "Check that no peer relies on it. If one may, keep the MUST or take a new identifier.",
  judge({ keywords, after }) {
    const change = keywords.find(({ from, to }) => isMandatory(from) && !isMandatory(to));
    return change && { message: `${change.from} became ${change.to}: ${quoted(after)}` };
  },
};
