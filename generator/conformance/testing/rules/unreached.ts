import type { Rule } from "../../../model/finding.js";

export const unreached: Rule = {
  name: "unreached",
  level: "warning",
  summary: "A part of the spec could not be tested, because the server lacked the state for it.",
  reason:
    "A valid request may be refused because it names a task or a file that doesn't exist. That is no fault, and no pass either.",
  example: 'tasks/get answers "Task not found" to every taskId that was tried',
  remedy:
    "Under test in extgen.config.json, name a tool call that creates the state, or give a value that the server knows.",
};
