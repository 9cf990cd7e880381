import { changelogLines } from "../../gate/changelog.js";
import { settingsOf } from "../../model/surface.js";
import { fieldsOf } from "../../schema/fields.js";
import { standingOf } from "../repository.js";
import type { LintRule } from "../rule.js";

export const betaChangelog: LintRule = {
  name: "beta-changelog",
  level: "error",
  summary: "A beta extension has a `revision` setting and no changelog.",
  reason:
    "Under SEP-3392 a beta extension records each breaking revision in a changelog. Outside MCP's own repositories this is a warning.",
  example: 'stage: beta\n"revision": { "const": "2" }',
  remedy: 'Say what each revision changed in a CHANGELOG.md, or under a "Changelog" heading in the spec.',
  *check(extension, { tree }) {
    const { stage, file } = extension;
    if (stage !== "beta" || !settingsOf(extension).some(({ shape }) => fieldsOf(shape.schema).has("revision"))) return;
    if (changelogLines(tree, file).some((line) => line !== "")) return;
    yield {
      message: "The extension is in beta and has a revision, but no changelog records it.",
      hint: betaChangelog.remedy,
      advisory: standingOf(extension, tree) !== "official",
    };
  },
};
