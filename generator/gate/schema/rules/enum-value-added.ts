import type { SchemaRule } from "../changes/suspect.js";
import { isRelabelled, nameOf, ownValues, show } from "../changes/values.js";

export const enumValueAdded: SchemaRule = {
  name: "enum-value-added",
  level: "breaking",
  summary: "A value was added to a list of allowed values.",
  reason: "Published validators refuse it.",
  example: '- "enum": ["md"]\n+ "enum": ["md", "pdf"]',
  remedy: "Offer the new value in a new optional field. Where a list may need to grow, allow any string.",

  inSite: (site) =>
    (isRelabelled(site) ? [] : ownValues(site, "new")).map(({ values, ...suspect }) => ({
      ...suspect,
      message: `${show(values)} ${values.length > 1 ? "are" : "is"} now allowed in ${nameOf(site)}.`,
      hint: `Offer ${show(values)} in a new optional field.`,
    })),
};
