import { isMandatory } from "../../../read/wording/keywords.js";
import { type EditRule, quoted } from "./rule.js";

export const requirementRaised: EditRule = {
  name: "requirement-raised",
  level: "breaking",
  summary: "A SHOULD or MAY became a MUST or MUST NOT.",
  reason: "Implementations that took the freedom no longer comply, and new peers will count on what they don't do.",
  example: "- A client SHOULD send `cursor`.\n+ A client MUST send `cursor`.",
  remedy: "Keep the old keyword, or make the MUST apply only to peers that declare a new optional setting.",
  judge({ keywords, after }) {
    const change = keywords.find(({ from, to }) => !isMandatory(from) && isMandatory(to));
    return (
      change && {
        message: `${change.from} became ${change.to}: ${quoted(after)}`,
        hint: `Keep ${change.from}, or bind only the peers that declare a new optional setting.`,
      }
    );
  },
};
