import type { Rule } from "../../model/finding.js";

export const schemaUndescribed: Rule = {
  name: "schema-undescribed",
  level: "review",
  editorial: true,
  summary: "A method's params or result was described by a type block that can no longer be found.",
  reason: "The gate can't tell whether the message changed.",
  example: '- { method: "search/query", params: { q: string } }',
  remedy: "Restore the block, or give the schema in the config.",
};
