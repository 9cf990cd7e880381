import type { Rule } from "../../../model/finding.js";

export const resultTypeAdded: Rule = {
  name: "result-type-added",
  level: "breaking",
  summary: "A method may now answer with a new `resultType`.",
  reason: "An existing client declares the same identifier, so it is sent a result that it can't read.",
  example: "+ ```json result=tools/call resultType=quote",
  remedy: "Send it under a new identifier only.",
};
