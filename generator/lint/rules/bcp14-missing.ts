import { hasKeyword } from "../../read/wording/keywords.js";
import { standingOf } from "../repository.js";
import type { LintRule } from "../rule.js";

export const bcp14Missing: LintRule = {
  name: "bcp14-missing",
  level: "error",
  summary: "A spec has no sentence with a BCP 14 keyword.",
  reason:
    "SEP-2133 asks for the core specification's language, in which only MUST, SHOULD and MAY in capitals bind. For a SEP, which may leave the detail to another document, this is a warning.",
  example: "Servers must answer in plain text.",
  remedy: "Write the keywords in capitals: Servers MUST answer in plain text.",
  *check(extension, { tree }) {
    if (extension.requirements.some(({ text }) => hasKeyword(text))) return;
    yield {
      message: "No sentence has a BCP 14 keyword, so the spec requires nothing.",
      hint: "State what implementations do with MUST, SHOULD and MAY, in capitals.",
      advisory: standingOf(extension, tree) === "proposal",
    };
  },
};
