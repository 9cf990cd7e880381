import type { Rule } from "../../model/finding.js";

export const invalidSchema: Rule = {
  name: "invalid-schema",
  level: "error",
  summary: "JSON that is not a usable JSON Schema.",
  reason:
    "Validators would disagree about what it means. Schemas are 2020-12, or draft-07 by $schema; patterns are ECMA-262 with the u flag.",
  example: '{ "type": "text" }',
  remedy: "Correct the keyword that the message names.",
};
