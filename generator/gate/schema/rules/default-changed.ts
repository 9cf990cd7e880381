import { changedAnnotation } from "../changes/annotations.js";
import type { SchemaRule } from "../changes/suspect.js";
import { nameOf } from "../changes/values.js";

export const defaultChanged: SchemaRule = {
  name: "default-changed",
  level: "breaking",
  summary: "A default was changed, or in a JSON Schema added or removed.",
  reason: "The two versions read the same absent field differently, and no validator notices.",
  example: '- "retries": { "default": 3 }\n+ "retries": { "default": 5 }',
  remedy: "Keep the default; a peer that wants another value sends it.",

  inSite: (site) =>
    changedAnnotation(site, "default").map(({ shown, ...suspect }) => ({
      ...suspect,
      message: `The default of ${nameOf(site)} changed from ${shown.old} to ${shown.new}.`,
    })),
};
