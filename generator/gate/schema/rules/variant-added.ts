import { orphanedVariants } from "../changes/orphans.js";
import type { SchemaRule } from "../changes/suspect.js";
import { subjectOf } from "../changes/values.js";

export const variantAdded: SchemaRule = {
  name: "variant-added",
  level: "breaking",
  summary: "A union has a new alternative.",
  reason: "Published validators refuse it.",
  example:
    '- "oneOf": [{ "$ref": "#/$defs/Bearer" }]\n+ "oneOf": [{ "$ref": "#/$defs/Bearer" }, { "$ref": "#/$defs/Basic" }]',
  remedy: "Offer the new alternative in a new optional field.",

  inSite: (site) =>
    orphanedVariants(site, "new").map(({ name, ...suspect }) => ({
      ...suspect,
      message: `${subjectOf(site)} now accepts ${name}.`,
    })),
};
