import type { Rule } from "../../../model/finding.js";

export const wireNameRemoved: Rule = {
  name: "wire-name-removed",
  level: "breaking",
  summary: "A wire name is gone from the spec, or from the only example of its object.",
  reason: "Existing peers still send it or wait for it.",
  example: "- | `expired` | The token is too old. |",
  remedy: "Keep the name and describe it as deprecated, or take a new identifier.",
};
