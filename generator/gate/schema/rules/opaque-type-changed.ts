import { opaqueNames } from "../changes/opaque.js";
import type { SchemaRule } from "../changes/suspect.js";
import { edited, subjectOf } from "../changes/values.js";
import { both, other } from "../changes/versions.js";

export const opaqueTypeChanged: SchemaRule = {
  name: "opaque-type-changed",
  level: "review",
  summary: "A type that the spec names without defining was swapped for another, or gained or lost an alternative.",
  reason: "Its definition is elsewhere, so the two can't be compared.",
  example: "- result: CallToolResult;\n+ result: TaskResult;",
  remedy: "Check that the two types have the same form, or define them in the spec.",

  inSite(site) {
    const names = opaqueNames(site);
    const own = both((version) => names[version].filter((name) => !names[other(version)].includes(name)));
    if (names.old.length === 0 || names.new.length === 0 || own.old.length + own.new.length === 0) return [];
    const change = `from ${names.old.join(" | ")} to ${names.new.join(" | ")}`;
    const message = `${subjectOf(site)} changed ${change}, which the spec doesn't define.`;
    return [{ ...edited(site, ["title"]), message, evidence: [], selfEvident: true }];
  },
};
