import { changedAnnotation } from "../changes/annotations.js";
import type { SchemaRule } from "../changes/suspect.js";
import { nameOf } from "../changes/values.js";

export const formatChanged: SchemaRule = {
  name: "format-changed",
  level: "review",
  summary: "A format was changed, added or removed.",
  reason: "Validators ignore a format, but implementations may parse by it.",
  example: '- "format": "date"\n+ "format": "date-time"',
  remedy: "Check that existing peers already send and accept the new format, or keep the old one.",

  inSite: (site) =>
    changedAnnotation(site, "format").map(({ shown, ...suspect }) => ({
      ...suspect,
      message: `The format of ${nameOf(site)} changed from ${shown.old} to ${shown.new}.`,
    })),
};
