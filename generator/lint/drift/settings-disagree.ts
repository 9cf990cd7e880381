import type { Shape } from "../../model/shape.js";
import type { LintRule } from "../rule.js";
import { complaintsAbout } from "./complaint.js";
import { contradictions } from "./contradictions.js";

export const settingsDisagree: LintRule = {
  name: "settings-disagree",
  level: "warning",
  summary: "Two descriptions of the same settings, such as the prose and a schema file, contradict each other.",
  reason: "Implementations that follow different ones refuse each other's settings.",
  example: '- `formats` (REQUIRED): what the client can show\nschema.json: "formats" is not in "required"',
  remedy: "Correct one of them. `extgen inspect` shows which one extgen follows.",
  *check({ settings, rivals, file, line }) {
    const none: Shape = { schema: true, source: "declared", isExact: true, file, line, locate: () => ({ file, line }) };
    for (const { side, shape: rival } of rivals) {
      for (const complaint of complaintsAbout(contradictions(settings[side] ?? none, rival))) {
        yield { ...complaint, side, hint: "Correct one of them. extgen follows this one." };
      }
    }
  },
};
