import { looserConstraints } from "../changes/constraints.js";
import type { SchemaRule } from "../changes/suspect.js";

export const widened: SchemaRule = {
  name: "widened",
  level: "breaking",
  summary: "The schema accepts a value that it used to refuse.",
  reason: "Published validators refuse that value.",
  example: '- "maximum": 50\n+ "maximum": 100',
  remedy: "Keep the old constraint, and offer the further values in a new optional field.",

  inSite: (site) => looserConstraints(site, "new"),
};
