import type { SchemaRule } from "../changes/suspect.js";
import { aboutField, fieldLabel, removal } from "../changes/suspect.js";

export const fieldRemoved: SchemaRule = {
  name: "field-removed",
  level: "breaking",
  summary: "A field is no longer declared.",
  reason:
    "Existing peers still send it or expect it. In an open object the schema only gets looser, but the field's meaning is gone all the same.",
  example:
    '- "properties": { "q": { "type": "string" }, "lang": { "type": "string" } }\n+ "properties": { "q": { "type": "string" } }',
  remedy: "Keep the field and describe it as deprecated.",

  inField(field, site) {
    if (field.fate !== "removed") return undefined;
    return {
      ...aboutField(field, site),
      ...removal(field, site),
      message: `The field ${fieldLabel(field, site)} was removed.`,
      hint: `Keep ${field.name} and describe it as deprecated.`,
    };
  },
};
