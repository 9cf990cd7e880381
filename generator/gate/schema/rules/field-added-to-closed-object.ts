import { wasUnclaimed } from "../changes/assumptions.js";
import type { SchemaRule } from "../changes/suspect.js";
import { aboutField, fieldLabel, isFirmlyRequired, refusedValue } from "../changes/suspect.js";

export const fieldAddedToClosedObject: SchemaRule = {
  name: "field-added-to-closed-object",
  level: "breaking",
  summary: "A field was added where the old schema refused its name or gave it another meaning.",
  reason:
    "Published validators apply the old additionalProperties, patternProperties or unevaluatedProperties to the new field.",
  example: '  "additionalProperties": false,\n- "properties": {}\n+ "properties": { "lang": { "type": "string" } }',
  remedy: "Put the field in an object that is open. Leave objects open that may need to grow.",

  inField(field, site) {
    if (field.fate !== "added" || isFirmlyRequired(field, "new") || wasUnclaimed(field, site)) return undefined;
    const before = field.value.old === site.f.false ? "didn't allow it" : "gave that name another schema";
    return {
      ...aboutField(field, site),
      message: `The field ${fieldLabel(field, site)} was added to an object that ${before}.`,
      hint: `Put ${field.name} in an object that was open.`,
      evidence: [...refusedValue(field, site, "new"), ...refusedValue(field, site, "old")],
    };
  },
};
