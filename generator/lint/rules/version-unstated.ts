import { changelogLines } from "../../gate/changelog.js";
import { versionOf } from "../../model/identifier.js";
import { settingsOf } from "../../model/surface.js";
import { fieldsOf } from "../../schema/fields.js";
import { anyMatches, standingOf } from "../repository.js";
import type { LintRule } from "../rule.js";

/** A heading about versions, or a version that is given as a number or a date. */
const STATES_VERSION = /^#+ .*\bversion|\b(?:version|revision)\b\W{1,8}v?\d|\bv\d+\.\d/im;

export const versionUnstated: LintRule = {
  name: "version-unstated",
  level: "warning",
  summary: "Nothing gives an extension a version.",
  reason: "SEP-2133 asks that extensions be versioned, in any way, so that implementers can say which one they follow.",
  example: "specs/search.md\n(and no revision folder, version, `revision` setting or changelog)",
  remedy: 'State a version in the spec, put it in a dated revision folder, or add a "Versioning" section.',
  *check(extension, { tree }) {
    const { id, edition, file, pages } = extension;
    const settings = settingsOf(extension).flatMap(({ shape }) => [...fieldsOf(shape.schema).keys()]);
    if (edition !== null || versionOf(id).version > 1 || settings.some((name) => /version|revision/i.test(name)))
      return;
    if (standingOf(extension, tree) === "proposal" || anyMatches(tree, pages, STATES_VERSION)) return;
    if (changelogLines(tree, file).some((line) => line !== "")) return;
    yield { message: "Nothing says which version of the extension this is.", hint: versionUnstated.remedy };
  },
};
