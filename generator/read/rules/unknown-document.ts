import type { Rule } from "../../model/finding.js";

export const unknownDocument: Rule = {
  name: "unknown-document",
  level: "warning",
  summary: "The config has an entry for a document that doesn't exist.",
  reason: "The document was moved or the path is mistyped, so what the entry says is not applied.",
  example: '"documents": { "specs/serach.md": { "id": "com.example/search" } }',
  remedy: "Correct the path, which is relative to the config, or delete the entry.",
};
