import type { Rule } from "../../model/finding.js";

export const staleOutput: Rule = {
  name: "stale-output",
  level: "error",
  summary: "A generated file that doesn't match the specs.",
  reason: "The committed package would be published with old types and validators.",
  example: "A spec changed, and extgen generate was not run.",
  remedy: "Run extgen generate and commit the result.",
};
