import { isMandatory } from "../../../read/wording/keywords.js";
import { type EditRule, quoted } from "./rule.js";

export const adviceChanged: EditRule = {
  name: "advice-changed",
  level: "safe",
  summary: "A MAY became a SHOULD, or the reverse.",
  reason: "No implementation stops complying, and no peer could count on either. It is listed for the changelog.",
  example: "- A client MAY cache hits.\n+ A client SHOULD cache hits.",
  remedy: "Nothing to do.",
  judge({ keywords, values, after }) {
    const change = keywords.find(({ from, to }) => !isMandatory(from) && !isMandatory(to));
    return change && values.length === 0
      ? { message: `${change.from} became ${change.to}: ${quoted(after)}` }
      : undefined;
  },
};
