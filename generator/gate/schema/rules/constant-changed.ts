import type { SchemaRule } from "../changes/suspect.js";
import { edited, isConstantChange, listedValuesAt, nameOf, show, subjectOf } from "../changes/values.js";
import { VERSIONS } from "../changes/versions.js";

export const constantChanged: SchemaRule = {
  name: "constant-changed",
  level: "breaking",
  summary: "The one value that was allowed is now another.",
  reason: "Each version refuses what the other sends.",
  example: '- "kind": { "const": "bearer" }\n+ "kind": { "const": "jwt" }',
  remedy: "Keep the value.",

  inSite(site) {
    if (site.formula.old === site.formula.new) return [];
    const listed = listedValuesAt(site);
    if (!isConstantChange(listed)) return [];
    return [
      {
        ...edited(site, ["enum", "const"]),
        dropped: listed.old,
        message: `${subjectOf(site)} changed from ${show(listed.old)} to ${show(listed.new)}.`,
        hint: `Keep ${nameOf(site)} as ${show(listed.old)}.`,
        evidence: VERSIONS.map((sender) => ({ sender, values: site.f.among(listed[sender]) })),
      },
    ];
  },
};
