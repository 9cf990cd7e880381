import type { SchemaRule } from "../changes/suspect.js";
import { aboutRequirement, fieldLabel, isFirmlyRequired, omission } from "../changes/suspect.js";

export const fieldMadeRequired: SchemaRule = {
  name: "field-made-required",
  level: "breaking",
  summary: "An optional field is now required.",
  reason: "Existing peers may leave it out. A default doesn't help: it is never filled in.",
  example: '- "required": []\n+ "required": ["lang"]',
  remedy: "Keep the field optional, and say what its absence means.",

  inField(field, site) {
    if (field.fate !== "kept" || !isFirmlyRequired(field, "new")) return undefined;
    return {
      ...aboutRequirement(field, site),
      message: `The field ${fieldLabel(field, site)} is now required${field.match.variant.new.condition ? " in some cases" : ""}.`,
      hint: `Keep ${field.name} optional, and say what its absence means.`,
      evidence: omission(field, site, "old"),
    };
  },
};
