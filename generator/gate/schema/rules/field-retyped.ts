import type { SchemaRule } from "../changes/suspect.js";
import { edited, listedTypes, nameOf, showTypes, subjectOf, typesAt } from "../changes/values.js";
import { other, VERSIONS } from "../changes/versions.js";

export const fieldRetyped: SchemaRule = {
  name: "field-retyped",
  level: "breaking",
  summary: "A value has other types than before.",
  reason: "One version sends a type that the other refuses. That holds for a type that was added too, such as null.",
  example: '- "timeout": { "type": "string" }\n+ "timeout": { "type": "integer" }',
  remedy: "Keep the type, and add an optional field for the new form.",

  inSite(site) {
    const types = typesAt(site);
    if (types.old === types.new || !types.old || !types.new) return [];
    const unlisted = ~listedTypes(site);
    const evidence = VERSIONS.map((sender) => ({
      sender,
      values: site.f.type(types[sender] & ~types[other(sender)] & unlisted),
    }));
    const [from, to] = [showTypes(types.old), showTypes(types.new)];
    return [
      {
        ...edited(site, ["type", "enum", "const"]),
        message: `${subjectOf(site)} changed from ${from} to ${to}.`,
        hint: `Keep ${nameOf(site)} as ${from}, and add an optional field for the new form.`,
        evidence,
        types: { from, to },
      },
    ];
  },
};
