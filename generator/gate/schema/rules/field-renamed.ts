import { wasUnclaimed } from "../changes/assumptions.js";
import type { Field } from "../changes/fields.js";
import type { Site } from "../changes/sites.js";
import type { Evidence, SchemaRule } from "../changes/suspect.js";
import { aboutField, fieldLabel, omission, refusedValue, removal } from "../changes/suspect.js";

export const fieldRenamed: SchemaRule = {
  name: "field-renamed",
  level: "breaking",
  summary: "A field was replaced by one with another name and the same schema.",
  reason: "Existing peers know only the old name, so the value no longer gets across.",
  example: '- "properties": { "lang": { "type": "string" } }\n+ "properties": { "language": { "type": "string" } }',
  remedy: "Keep the old field, describe it as deprecated, and add the new one as optional.",
  isDistinctive: true,

  inField(field, site) {
    const { successor } = field;
    if (!successor) return undefined;
    const { evidence, selfEvident } = removal(field, site);
    const clash = wasUnclaimed(successor, site) ? [] : refusedValue(successor, site, "old");
    return {
      ...aboutField(field, site),
      at: aboutField(successor, site).at,
      message: `The field ${fieldLabel(field, site)} was renamed to ${successor.name}.`,
      hint: `Keep ${field.name}, describe it as deprecated, and add ${successor.name} as an optional field.`,
      evidence: [...omission(successor, site, "old"), ...evidence, ...refusedValue(successor, site, "new"), ...clash],
      selfEvident,
      // Where both names are optional, an open object refuses only an ill-typed value, which nobody would send.
      ...(!successor.required.new && { illustration: usingOldName(field, successor, site) }),
    };
  },
};

function usingOldName({ name, match }: Field, successor: Field, { f }: Site): Evidence {
  return { sender: "old", values: f.and([match.scope.old, f.field(name), f.field(successor.name).not]) };
}
