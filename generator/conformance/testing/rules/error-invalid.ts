import type { Rule } from "../../../model/finding.js";

export const errorInvalid: Rule = {
  name: "error-invalid",
  level: "error",
  summary: "A server's error is malformed, or its data doesn't have the shape that the spec gives it.",
  reason: "A client acts on an error's code and data as it does on a result.",
  example: '{ "code": 4001, "message": "Over budget", "data": { "left": "5" } }',
  remedy: "Send an integer code, a message, and the data that the spec describes.",
};
