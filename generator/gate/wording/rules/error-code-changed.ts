import { cause } from "../findings/causes.js";
import { quoted, spelled } from "../findings/phrases.js";
import type { EditRule } from "./rule.js";

export const errorCodeChanged: EditRule = {
  name: "error-code-changed",
  level: "breaking",
  summary: "A condition now has another error code or HTTP status.",
  reason: "Peers branch on the number. An existing one takes the new code for an unknown error.",
  example: "- A server MUST answer with error `-32003`.\n+ A server MUST answer with error `-32021`.",
  remedy: "Keep the code and put the detail in the error's `data`, or take a new identifier.",
  judge({ values, after }) {
    const codes = values.find(({ from, to }) => [...from, ...to].every(({ kind }) => kind === "error-code"));
    return (
      codes && {
        message: `The code ${spelled(codes.from)} became ${spelled(codes.to)}: ${quoted(after)}`,
        hint: `Keep ${spelled(codes.from)}, and put any new detail in the error's data.`,
        causes: [cause.swap(codes.from[0]?.text ?? "", codes.to[0]?.text ?? "")],
      }
    );
  },
};
