import type { Term } from "../../../model/requirement.js";
import { isMandatory } from "../../../model/requirement.js";
import { cause, nameCauses } from "../findings/causes.js";
import { sideBySide } from "../findings/phrases.js";
import { substanceOf } from "../sentences/rewording.js";
import type { EditRule } from "./rule.js";

export const requirementReworded: EditRule = {
  name: "requirement-reworded",
  level: "review",
  editorial: true,
  summary: "A sentence with a MUST is worded differently.",
  reason:
    "Only a reader can tell whether the meaning moved. Line breaks, emphasis, links, quotes, backticks and synonyms such as SHALL don't count.",
  example: "- A server MUST sort hits by score.\n+ A server MUST sort hits by score, then by date.",
  remedy:
    "Compare the two sentences. If an implementation of the old one would fail the new one, take a new identifier.",
  judge(edit) {
    const { before, after, runs } = edit;
    if (!isMandatory(before.level) && !isMandatory(after.level)) return undefined;
    const { from, to } = substanceOf(edit);
    const isOnlyKeyword = before.level !== after.level && runs.every((run) => run.from.length + run.to.length <= 2);
    if (from.length + to.length === 0 && !isOnlyKeyword && edit.keywords.length === 0) return undefined;
    const keys = (terms: Term[]): string => terms.map(({ key }) => key).join(" ");
    const names = [...edit.gone, ...edit.come].flatMap((term) => [term.text, ...term.names]);
    return { message: sideBySide(edit), causes: [cause.swap(keys(from), keys(to)), ...nameCauses(names, edit)] };
  },
};
