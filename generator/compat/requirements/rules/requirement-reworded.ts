import { type EditRule, quoted } from "./rule.js";

export const requirementReworded: EditRule = {
  name: "requirement-reworded",
  level: "review",
  summary: "A sentence with a MUST is worded differently.",
  reason:
    "Only a reader can tell whether the meaning moved. Line breaks, emphasis, links, quotes, backticks and synonyms such as SHALL don't count.",
  example: "- A server MUST sort hits by score.\n+ A server MUST sort hits by score, then by date.",
  remedy:
    "Compare the two sentences. If an implementation of the old one would fail the new one, take a new identifier.",
  judge({ before, after }) {
    if (before.wording === after.wording || !(before.mandatory || after.mandatory)) return undefined;
    return { message: `Now: ${quoted(after)} Before: ${quoted(before)}` };
  },
};
