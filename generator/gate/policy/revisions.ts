import { SIDES } from "../../model/declarations.js";
import { isDated } from "../../model/editions.js";
import type { Extension } from "../../model/extension.js";
import { type Finding, finding } from "../../model/finding.js";
import { isJsonObject } from "../../model/json.js";
import { fieldsOf } from "../../schema/fields.js";
import { mentions } from "../changelog.js";
import { revisionNotLogged } from "../rules/revision-not-logged.js";
import { revisionNotRaised } from "../rules/revision-not-raised.js";
import { advise, excuse, isOpenBreak, type Judged, type Step, type Terms } from "./terms.js";

/** What a break demands of an experimental or beta extension. */
export function judgeBeforeStable(findings: Finding[], step: Step, terms: Terms): Judged[] {
  if (!findings.some(isOpenBreak)) return findings;
  const { before, after, stage } = step;
  const about = { pointer: "/revision", id: after.id, file: after.file, line: after.line };
  const revision = newRevision(step);
  if (revision === undefined) {
    const old = revisionOf(before);
    const remedy =
      old === undefined ? 'add a required "revision" setting with "const": "2"' : `raise "revision" above "${old}"`;
    if (stage === "beta") return advise(findings, `${remedy}.`);
    const message = "It breaks, and has no new revision.";
    const reminder = finding(revisionNotRaised, { message, hint: `So that peers can tell, ${remedy}.`, ...about });
    return [...excuse(findings, "The extension is experimental, and may break."), reminder];
  }
  const excused = excuse(findings, `The extension is ${stage}, and this is its new revision "${revision}".`);
  const needsChangelog = stage === "beta" || after.stage !== "experimental";
  if (!needsChangelog || terms.newChangelogLines(before, after).some((line) => mentions(line, revision)))
    return excused;
  const message = `No changelog records revision "${revision}".`;
  const hint = `Add an entry that names "${revision}" to a CHANGELOG.md beside the spec or above it.`;
  return [...excused, finding(revisionNotLogged, { message, hint, ...about })];
}

/** The revision that this step brings: a raised setting, or without such a setting a new dated folder. */
function newRevision({ before, after, isAddition }: Step): string | undefined {
  const [old, now] = [revisionOf(before), revisionOf(after)];
  if (now !== undefined) return old === undefined || isLater(now, old) ? now : undefined;
  return old === undefined && isAddition && isDated(after) ? (after.edition ?? undefined) : undefined;
}

/** A revision is declared as a required `revision` setting with a `const`. */
function revisionOf({ settings }: Extension): string | undefined {
  for (const side of SIDES) {
    const { schema, required } = fieldsOf(settings[side]?.schema ?? true).get("revision") ?? {};
    if (required && isJsonObject(schema) && typeof schema.const === "string") return schema.const;
  }
  return undefined;
}

/** Orders numbers by value, so that "10" follows "9" and dates follow each other. */
function isLater(revision: string, old: string): boolean {
  const padded = (text: string): string => text.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
  return padded(revision) > padded(old);
}
