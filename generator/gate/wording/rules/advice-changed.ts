import { isMandatory } from "../../../model/requirement.js";
import { quoted } from "../findings/phrases.js";
import type { EditRule } from "./rule.js";

export const adviceChanged: EditRule = {
  name: "advice-changed",
  level: "safe",
  editorial: true,
  summary: "A MAY became a SHOULD, or the reverse.",
  reason: "No implementation stops complying, and no peer could count on either. It is listed for the changelog.",
  example: "- A client MAY cache hits.\n+ A client SHOULD cache hits.",
  remedy: "Nothing to do.",
  judge({ keywords, after }) {
    const change = keywords.find(({ from, to }) => !isMandatory(from) && !isMandatory(to));
    return change && { message: `${change.from} became ${change.to}: ${quoted(after)}` };
  },
};
