import type { Rule } from "../../model/finding.js";

export const ambiguousDocument: Rule = {
  name: "ambiguous-document",
  level: "warning",
  summary: "A document can be read in more than one way.",
  reason: "The package and the gate rest on the reading, so a guess must not pass unseen.",
  example: "A table of settings that doesn't say whether the client or the server sends them.",
  remedy: "Paste the config lines that the finding prints, or state the fact in the declared form.",
};
