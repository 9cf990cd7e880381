import { absentFrom } from "../edit.js";
import { type EditRule, isNormative, quoted, spelled } from "./rule.js";

export const errorCodeChanged: EditRule = {
  name: "error-code-changed",
  level: "breaking",
  summary: "A condition now has another error code or HTTP status.",
  reason: "Peers branch on the number. An existing one takes the new code for an unknown error.",
  example: "- A server MUST answer with error `-32003`.\n+ A server MUST answer with error `-32021`.",
  remedy: "Keep the code and put the detail in the error's `data`, or take a new identifier.",
  judge({ values, after }) {
    for (const replacement of values.filter(isNormative)) {
      const codes = {
        from: absentFrom(replacement.to, replacement.from).filter(({ kind }) => kind === "error-code"),
        to: absentFrom(replacement.from, replacement.to).filter(({ kind }) => kind === "error-code"),
      };
      if (codes.from.length === 0 || codes.to.length === 0) continue;
      const { from, to } = spelled(codes);
      return {
        message: `The code ${from} became ${to}: ${quoted(after)}`,
        hint: `Keep ${from}, and put any new detail in the error's data.`,
      };
    }
    return undefined;
  },
};
