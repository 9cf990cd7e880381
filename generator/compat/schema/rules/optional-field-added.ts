import { wasUnclaimed } from "../changes/assumptions.js";
import type { SchemaRule } from "../changes/suspect.js";
import { aboutField, fieldLabel, isFirmlyRequired, isUnmistakable, refusedValue } from "../changes/suspect.js";

export const optionalFieldAdded: SchemaRule = {
  name: "optional-field-added",
  level: "safe",
  summary: "An optional field was added to an open object.",
  reason: "A compliant old peer never sent it, and ignores it when it arrives.",
  example: '- "properties": {}\n+ "properties": { "lang": { "type": "string" } }',
  remedy: "Nothing to do.",

  inField(field, site) {
    if (field.fate !== "added" || isFirmlyRequired(field, "new") || !wasUnclaimed(field, site)) return undefined;
    return {
      ...aboutField(field, site),
      message: `The optional field ${fieldLabel(field, site)} was added.`,
      // Shows that the declaration is new, and wasn't just moved here from another part of the schema.
      evidence: refusedValue(field, site, "old"),
      selfEvident: isUnmistakable(field, site, "new"),
    };
  },
};
