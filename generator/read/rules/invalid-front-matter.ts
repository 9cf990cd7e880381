import type { Rule } from "../../model/finding.js";

export const invalidFrontMatter: Rule = {
  name: "invalid-front-matter",
  level: "error",
  summary: "The front matter is not valid YAML, or a key or value in it is mistyped.",
  reason: "A mistyped key or value would silently leave the default in force.",
  example: "fallback: refuse",
  remedy: "Correct it. The keys are extension, stage, fallback and icons.",
};
