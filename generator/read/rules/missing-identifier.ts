import type { Rule } from "../../model/finding.js";

export const missingIdentifier: Rule = {
  name: "missing-identifier",
  level: "error",
  summary: "A document declares schemas and names no extension.",
  reason: "Without an identifier its schemas would be left out of the package and the gate.",
  example: "```json settings=client\n(and no `extension:` in the front matter)",
  remedy: "Add `extension: ID` to the front matter, or set `id` or `ignore` for the document in the config.",
};
