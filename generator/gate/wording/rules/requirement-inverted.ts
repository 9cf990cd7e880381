import { isMandatory, type Statement } from "../../../model/requirement.js";
import { keywordCauses } from "../findings/causes.js";
import { quoted } from "../findings/phrases.js";
import { isTurnedRound } from "../meaning/comparison.js";
import { makesUpForKeyword } from "../sentences/edit.js";
import { isContent } from "../sentences/terms.js";
import type { EditRule } from "./rule.js";

export const requirementInverted: EditRule = {
  name: "requirement-inverted",
  level: "breaking",
  summary: "A requirement now asks for the opposite.",
  reason: "An implementation that followed the old sentence goes against the new one.",
  example: "- A server MUST send `total`.\n+ A server MUST NOT send `total`.",
  remedy: "Keep the old behaviour and let a new optional setting select the new one, or take a new identifier.",
  judge(edit) {
    // MAY takes no side, so a change to or from it raises or weakens.
    const change = edit.keywords.find(
      ({ from, to }) => from !== "MAY" && to !== "MAY" && from.endsWith("NOT") !== to.endsWith("NOT"),
    );
    if (!isTurnedRound({ was: edit.before.terms, is: edit.after.terms })) return undefined;
    if (!change || makesUpForKeyword(edit) || !(edit.isClose || isMandatory(change.to))) return undefined;
    // With another verb, as in "MUST be unique" and "MUST NOT share", it may say the same.
    const verbAfter = ({ terms }: Statement): string | undefined =>
      terms.slice(terms.findIndex(({ kind }) => kind === "keyword")).find(isContent)?.kin;
    if (!edit.isClose && verbAfter(edit.before) !== verbAfter(edit.after)) return undefined;
    return {
      message: `${change.from} became ${change.to}: ${quoted(edit.after)}`,
      hint: `Keep ${change.from}, and let a new optional setting select the new behaviour.`,
      causes: keywordCauses(edit),
    };
  },
};
