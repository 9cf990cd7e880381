import { isAdvice } from "../../../model/requirement.js";
import { valueCauses } from "../findings/causes.js";
import type { Judgement } from "../findings/change.js";
import { quoted, spelled } from "../findings/phrases.js";
import type { Edit } from "../sentences/edit.js";
import { changedList } from "../sentences/lists.js";
import { hasSense } from "../sentences/terms.js";
import type { EditRule } from "./rule.js";

export const requirementLiteralChanged: EditRule = {
  name: "requirement-literal-changed",
  level: "breaking",
  summary: "A requirement names another value, field or method, or a MUST sets another number.",
  reason: "The literal is what goes on the wire. No schema shows the change when the type stays the same.",
  example: "- `mimeType` MUST be `text/x-card`.\n+ `mimeType` MUST be `text/vnd.card`.",
  remedy:
    "Keep the old value valid beside the new one, or take a new identifier. If the old text was a slip that nobody implemented, waive the finding.",
  judge: (edit) => (edit.before.level === null ? undefined : changedValue(edit)),
};

export function changedValue(edit: Edit): Judgement | undefined {
  const { before, after, values } = edit;
  // An amount that is only advised, such as a polling interval, may be tuned. Peers size things by a limit.
  const mayBeTuned = isAdvice(after) && !hasSense(before.terms, "defaults", "bounds");
  const change = values.find(({ from }) => !mayBeTuned || from.some(({ kind }) => kind !== "amount"));
  if (change) {
    const [from, to] = [spelled(change.from), spelled(change.to)];
    return {
      message: `${from} became ${to}: ${quoted(after)}`,
      hint: `Keep ${from}, and offer ${to} beside it to peers that declare a new optional setting.`,
      causes: valueCauses(change, edit),
    };
  }
  const list = mayBeTuned ? undefined : changedList(edit);
  if (!list) return undefined;
  const fate = list.to.length > 0 ? `${spelled(list.to)} was added to` : `${spelled(list.from)} was dropped from`;
  return {
    message: `${fate} a list: ${quoted(after)}`,
    hint: "Keep the list as it was.",
    causes: valueCauses(list, edit),
  };
}
