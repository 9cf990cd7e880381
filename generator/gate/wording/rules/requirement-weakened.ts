import { isMandatory } from "../../../model/requirement.js";
import { keywordCauses } from "../findings/causes.js";
import { quoted } from "../findings/phrases.js";
import { makesUpForKeyword } from "../sentences/edit.js";
import type { EditRule } from "./rule.js";

export const requirementWeakened: EditRule = {
  name: "requirement-weakened",
  level: "breaking",
  summary: "A MUST or MUST NOT became a SHOULD or MAY.",
  reason: "Every implementation still complies, but one that counted on its peer's duty may now wait for ever or fail.",
  example: "- A server MUST send `done`.\n+ A server SHOULD send `done`.",
  remedy: "Keep the MUST, or take a new identifier. If no peer can have relied on it, waive the finding.",
  judge(edit) {
    const change = edit.keywords.find(({ from, to }) => isMandatory(from) && !isMandatory(to));
    if (!change || (change.to === "MAY" && makesUpForKeyword(edit))) return undefined;
    return {
      message: `${change.from} became ${change.to}: ${quoted(edit.after)}`,
      hint: `Keep ${change.from}.`,
      causes: keywordCauses(edit),
    };
  },
};
