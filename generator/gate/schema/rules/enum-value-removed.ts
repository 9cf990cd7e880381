import type { SchemaRule } from "../changes/suspect.js";
import { nameOf, ownValues, show } from "../changes/values.js";

export const enumValueRemoved: SchemaRule = {
  name: "enum-value-removed",
  level: "breaking",
  summary: "A listed value is no longer allowed.",
  reason: "Existing peers may still send it.",
  example: '- "enum": ["md", "pdf"]\n+ "enum": ["md"]',
  remedy: "Keep the value and describe it as deprecated.",

  inSite: (site) =>
    ownValues(site, "old").map(({ values, ...suspect }) => ({
      ...suspect,
      message: `${show(values)} ${values.length > 1 ? "are" : "is"} no longer allowed in ${nameOf(site)}.`,
      hint: `Keep ${show(values)} and describe ${values.length > 1 ? "them" : "it"} as deprecated.`,
    })),
};
