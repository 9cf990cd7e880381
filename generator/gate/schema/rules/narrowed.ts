import { looserConstraints } from "../changes/constraints.js";
import type { SchemaRule } from "../changes/suspect.js";
import { newlyListedStrings } from "../changes/values.js";

export const narrowed: SchemaRule = {
  name: "narrowed",
  level: "breaking",
  summary: "The schema refuses a value that it used to accept.",
  reason: "Existing peers may send that value.",
  example: '- "maximum": 100\n+ "maximum": 50',
  remedy: "Keep the old constraint, and recommend the stricter one in the description.",

  inSite(site) {
    const limitedTo = newlyListedStrings(site);
    return looserConstraints(site, "old").map((suspect) => ({ ...suspect, ...(limitedTo && { limitedTo }) }));
  },
};
