import { isMandatory } from "../../../model/requirement.js";
import { negated, otherActor, otherChoice, otherForce, otherScope, reversal } from "../meaning.js";
import type { EditRule } from "./rule.js";

export const behaviourChanged: EditRule = {
  name: "behaviour-changed",
  level: "breaking",
  summary:
    "A sentence now describes other behaviour: another order, encoding, unit, party or exception, or the opposite of before.",
  reason:
    "Nothing on the wire has a new name or type, so both versions accept the same messages and then act differently.",
  example: "- A server returns `hits` in ascending order.\n+ A server returns `hits` in descending order.",
  remedy:
    "Keep the old behaviour and let a new optional setting select the new one, or take a new identifier. If the meaning is the same, waive the finding.",
  judge(edit) {
    const { before, after } = edit;
    const isAdvice =
      before.level !== null && !isMandatory(before.level) && !isMandatory(after.level) && after.level !== null;
    if (isAdvice) return undefined;
    return (
      otherChoice(edit) ??
      negated(edit) ??
      otherForce(edit) ??
      otherActor(edit) ??
      otherScope(edit) ??
      reversal([before], [after])
    );
  },
};
