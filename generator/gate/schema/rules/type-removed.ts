import type { SchemaRule } from "../changes/suspect.js";

export const typeRemoved: SchemaRule = {
  name: "type-removed",
  level: "review",
  editorial: true,
  summary: "A named type is gone, and no equivalent took its place.",
  reason: "No type that remains includes its definition, but implementations may still rely on it.",
  example: "- interface SearchCursor { after: string }",
  remedy: "Check that no message has this type any more, or keep it.",
};
