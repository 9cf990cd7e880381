import { wasUnclaimed } from "../changes/assumptions.js";
import type { SchemaRule } from "../changes/suspect.js";
import { aboutField, fieldLabel, isDeclaredOnlyIn, isFirmlyRequired, refusedValue } from "../changes/suspect.js";

export const optionalFieldAdded: SchemaRule = {
  name: "optional-field-added",
  level: "safe",
  summary: "An optional field was added to an open object.",
  reason: "A compliant old peer never sent it, and ignores it when it arrives.",
  example: '- "properties": {}\n+ "properties": { "lang": { "type": "string" } }',
  remedy: "Nothing to do.",

  inField(field, site) {
    if (field.fate !== "added" || isFirmlyRequired(field, "new") || !wasUnclaimed(field, site)) return undefined;
    const selfEvident = isDeclaredOnlyIn(field, site, "new");
    return {
      ...aboutField(field, site),
      message: `The optional field ${fieldLabel(field, site)} was added.`,
      evidence: selfEvident ? [] : refusedValue(field, site, "old"),
      selfEvident,
    };
  },
};
