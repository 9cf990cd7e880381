import type { Rule } from "../../model/finding.js";

export const danglingRef: Rule = {
  name: "dangling-ref",
  level: "error",
  summary: "A $ref that leads nowhere, or outside the repository.",
  reason: "What the reference stands for is unknown, so nothing can be validated or compared.",
  example: '{ "$ref": "#/$defs/Formt" }',
  remedy: "Correct the pointer or the path. A path is relative to the file that holds the reference.",
};
