import type { Rule } from "../../../model/finding.js";

export const readingChanged: Rule = {
  name: "reading-changed",
  level: "review",
  editorial: true,
  summary: "Prose that extgen interprets now reads differently.",
  reason: "It may be only the wording, but the generated package follows the new reading.",
  example: "- Both sides declare the extension.\n+ The server declares the extension.",
  remedy: "Check the reading with `extgen inspect`, and settle it in the config if it is wrong.",
};
