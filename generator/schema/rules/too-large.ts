import type { Rule } from "../../model/finding.js";

export const tooLarge: Rule = {
  name: "too-large",
  level: "error",
  summary: "Input past a limit on size or nesting.",
  reason: "The limits keep every run short. They are far above what real specs need.",
  example: "A schema nested 500 levels deep.",
  remedy: "Split the file, or flatten the schema with $defs.",
};
