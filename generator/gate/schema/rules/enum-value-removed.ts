import type { SchemaRule } from "../changes/suspect.js";
import { isRelabelled, nameOf, ownValues, show } from "../changes/values.js";

export const enumValueRemoved: SchemaRule = {
  name: "enum-value-removed",
  level: "breaking",
  summary: "A listed value is no longer allowed.",
  reason: "Existing peers may still send it.",
  example: '- "enum": ["md", "pdf"]\n+ "enum": ["md"]',
  remedy: "Keep the value and describe it as deprecated.",

  inSite(site) {
    const [successors] = isRelabelled(site) ? ownValues(site, "new") : [];
    const instead = successors ? `, which has ${show(successors.values)} instead` : "";
    return ownValues(site, "old").map(({ values, ...suspect }) => ({
      ...suspect,
      evidence: [...suspect.evidence, ...(successors?.evidence ?? [])],
      dropped: values,
      message: `${show(values)} ${values.length > 1 ? "are" : "is"} no longer allowed in ${nameOf(site)}${instead}.`,
      hint: `Keep ${show(values)} and describe ${values.length > 1 ? "them" : "it"} as deprecated.`,
    }));
  },
};
