import { wasUnclaimed } from "../changes/assumptions.js";
import type { SchemaRule } from "../changes/suspect.js";
import { aboutField, fieldLabel, isFirmlyRequired, omission, refusedValue } from "../changes/suspect.js";

export const requiredFieldAdded: SchemaRule = {
  name: "required-field-added",
  level: "breaking",
  summary: "A new field is required.",
  reason: "Existing peers don't send it, so what they send is refused.",
  example: '- "required": ["q"]\n+ "required": ["q", "lang"]',
  remedy: "Make the field optional, and say what its absence means.",

  inField(field, site) {
    if (field.fate !== "added" || !isFirmlyRequired(field, "new")) return undefined;
    const clash = wasUnclaimed(field, site)
      ? []
      : [...refusedValue(field, site, "new"), ...refusedValue(field, site, "old")];
    return {
      ...aboutField(field, site),
      message: `The new field ${fieldLabel(field, site)} is required.`,
      hint: `Make ${field.name} optional, and say what its absence means.`,
      evidence: [...omission(field, site, "old"), ...clash],
    };
  },
};
