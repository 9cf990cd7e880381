import type { Rule } from "../../model/finding.js";

export const invalidJson: Rule = {
  name: "invalid-json",
  level: "error",
  summary: "JSON that can't be parsed.",
  reason: "Comments and trailing commas are fine. Anything else, a repeated key too, would have to be guessed at.",
  example: '{ "type": "object" "required": ["q"] }',
  remedy: "Mend the JSON at the line and column given.",
};
