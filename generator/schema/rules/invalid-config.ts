import type { Rule } from "../../model/finding.js";

export const invalidConfig: Rule = {
  name: "invalid-config",
  level: "error",
  summary: "An extgen.config.json that doesn't match its schema.",
  reason: "A mistyped key would be ignored, and a waiver without a reason would hide a break.",
  example: '{ "waivers": [{ "id": "com.example/search", "rule": "field-removed", "pointer": "/limit" }] }',
  remedy: 'Correct the key that the message names. "$schema" in the config gives completion in an editor.',
};
