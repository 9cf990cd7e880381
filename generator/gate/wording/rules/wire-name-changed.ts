import type { Rule } from "../../../model/finding.js";

export const wireNameChanged: Rule = {
  name: "wire-name-changed",
  level: "breaking",
  summary: "A table, list or example has another name where a wire name stood.",
  reason: "Existing peers know only the old name, be it a field, a value, a header or a parameter.",
  example: '- { "data": { "retryAfter": 5 } }\n+ { "data": { "retryIn": 5 } }',
  remedy: "Keep the old name, and add the new one as optional. If the old name was only a sample, waive the finding.",
};
