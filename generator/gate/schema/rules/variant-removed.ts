import { orphanedVariants } from "../changes/orphans.js";
import type { SchemaRule } from "../changes/suspect.js";
import { subjectOf } from "../changes/values.js";

export const variantRemoved: SchemaRule = {
  name: "variant-removed",
  level: "breaking",
  summary: "An alternative of a union is gone.",
  reason: "Existing peers may still send it.",
  example:
    '- "oneOf": [{ "$ref": "#/$defs/Bearer" }, { "$ref": "#/$defs/Basic" }]\n+ "oneOf": [{ "$ref": "#/$defs/Bearer" }]',
  remedy: "Keep the alternative and describe it as deprecated.",

  inSite: (site) =>
    orphanedVariants(site, "old").map(({ name, ...suspect }) => ({
      ...suspect,
      message: `${subjectOf(site)} no longer accepts ${name}.`,
    })),
};
