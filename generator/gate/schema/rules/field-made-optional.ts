import type { SchemaRule } from "../changes/suspect.js";
import { aboutRequirement, fieldLabel, isFirmlyRequired, omission } from "../changes/suspect.js";

export const fieldMadeOptional: SchemaRule = {
  name: "field-made-optional",
  level: "breaking",
  summary: "A required field is now optional.",
  reason: "Existing peers rely on it, and their validators refuse a value without it.",
  example: '- "required": ["q", "lang"]\n+ "required": ["q"]',
  remedy: "Keep the field required.",

  inField(field, site) {
    if (field.fate !== "kept" || !isFirmlyRequired(field, "old")) return undefined;
    return {
      ...aboutRequirement(field, site),
      message: `The field ${fieldLabel(field, site)} is no longer required${field.match.variant.old.condition ? " where it was" : ""}.`,
      hint: `Keep ${field.name} required.`,
      evidence: omission(field, site, "new"),
    };
  },
};
