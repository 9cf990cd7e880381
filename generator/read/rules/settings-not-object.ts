import type { Rule } from "../../model/finding.js";

export const settingsNotObject: Rule = {
  name: "settings-not-object",
  level: "error",
  summary: "A settings schema accepts no JSON object.",
  reason: "Settings are always an object, so no peer could ever declare the extension.",
  example: '{ "type": "array" }',
  remedy: "Describe an object, and put the value in one of its fields.",
};
