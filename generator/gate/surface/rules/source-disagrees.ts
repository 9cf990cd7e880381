import type { Rule } from "../../../model/finding.js";

export const sourceDisagrees: Rule = {
  name: "source-disagrees",
  level: "review",
  summary: "A source or schema file now describes something that the prose described, and differs from it.",
  reason: "The generated package follows the stronger source from now on, so it accepts other values than before.",
  example: "  spec.md:    limit?: number\n+ schema.ts:  limit: number",
  remedy: "Make the two agree. `extgen lint` lists the differences.",
};
