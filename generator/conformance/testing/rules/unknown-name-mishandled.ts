import type { Rule } from "../../../model/finding.js";

export const unknownNameMishandled: Rule = {
  name: "unknown-name-mishandled",
  level: "error",
  summary: "A request for something that doesn't exist doesn't get the error that the spec demands.",
  reason: "That error is how a client learns that the thing is gone, and that it can stop asking.",
  example: 'The spec demands -32602 for an unknown taskId, and { "taskId": "no-such-task" } answers -32603',
  remedy: "Answer with the spec's error.",
};
