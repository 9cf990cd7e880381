import type { Policy } from "../model/config.js";
import { SIDES } from "../model/declarations.js";
import { headOf, isDraft } from "../model/editions.js";
import type { Extension } from "../model/extension.js";
import { type Finding, finding } from "../model/finding.js";
import { isJsonObject } from "../model/json.js";
import { fieldsOf } from "../schema/fields.js";
import { mentions } from "./changelog.js";
import { diffExtension } from "./extension.js";
import { fallbackNowDegrades } from "./rules/fallback-now-degrades.js";
import { methodAdded } from "./rules/method-added.js";
import { publishedRevisionChanged } from "./rules/published-revision-changed.js";
import { revisionNotLogged } from "./rules/revision-not-logged.js";
import { stageLowered } from "./rules/stage-lowered.js";
import { optionalFieldAdded } from "./schema/rules/optional-field-added.js";
import { requirementAdded } from "./wording/rules/requirement-added.js";
import { requirementRemoved } from "./wording/rules/requirement-removed.js";
import { requirementWeakened } from "./wording/rules/requirement-weakened.js";

// The versioning policy: which editions are held to which, and what a break demands.

/** Changes that break nobody, and are more than editorial. */
const SUBSTANTIVE = new Set(
  [optionalFieldAdded, methodAdded, fallbackNowDegrades, requirementAdded, requirementRemoved, requirementWeakened].map(
    ({ name }) => name,
  ),
);

export interface Terms {
  policy: Policy;
  /** The baseline is a generated package, which holds only one edition of each identifier. */
  isPackage: boolean;
  /** The identifier that a break would need. */
  nextId: string;
  /** The changelog lines that this change adds for an extension. */
  newChangelogLines(before: Extension, after: Extension): string[];
}

export interface Judgement {
  /** About the edition that the package is generated from. */
  shipped: Finding[];
  /** About the draft and older revisions. */
  others: Finding[];
}

/** Judges all editions of one identifier. */
export function judge(before: Extension[], after: Extension[], terms: Terms): Judgement {
  const oldHead = headOf(before);
  const wasMadeFromDraft = terms.isPackage && isDraft(oldHead);
  const head = (wasMadeFromDraft ? after.find(isDraft) : undefined) ?? headOf(after);
  const others = after
    .filter((edition) => edition !== head)
    .flatMap((edition) => {
      const old = before.find((candidate) => candidate.edition === edition.edition);
      if (!isDraft(edition)) return old ? judgeChange(old, edition, terms) : [];
      const findings = judgeChange(head, edition, terms);
      if (terms.isPackage)
        return excuse(findings, "The package holds no draft. Publishing this needs a new identifier.");
      return excuseKnown(findings, old ? diffExtension(oldHead, old) : []);
    });
  // With its published revision withdrawn, a draft is what ships.
  const shipping = isDraft(head) && !isDraft(oldHead) ? { ...head, edition: null } : head;
  return { shipped: [...judgeChange(oldHead, shipping, terms), ...judgeStage(oldHead, head, terms)], others };
}

/** Lowering the stage in one change would otherwise excuse a break in the next. */
function judgeStage(before: Extension, { id, stage, file, line }: Extension, { policy }: Terms): Finding[] {
  if (policy !== "lifecycle" || before.stage !== "stable" || (stage !== "experimental" && stage !== "beta")) return [];
  const message = `It was stable, and is now ${stage}.`;
  return [finding(stageLowered, { message, hint: stageLowered.remedy, pointer: "", id, file, line })];
}

/** What a draft already differed in at the baseline was judged then. */
function excuseKnown(findings: Finding[], known: Finding[]): Finding[] {
  const key = ({ rule, subject, pointer, message }: Finding): string =>
    JSON.stringify([rule, subject, pointer, message]);
  const keys = new Set(known.map(key));
  return findings.flatMap((found) => {
    if (!keys.has(key(found))) return [found];
    return found.level === "breaking" ? [{ ...found, waived: "The baseline's draft already had this change." }] : [];
  });
}

function judgeChange(before: Extension, after: Extension, terms: Terms): Finding[] {
  const findings = diffExtension(before, after);
  const needsIdentifier = advise(findings, `run: extgen bump ${after.id}  (→ ${terms.nextId})`);
  if (terms.policy === "new-identifier") return needsIdentifier;
  // The baseline's stage counts, so that a break can't be excused by demoting the extension along with it.
  if (before.stage === "experimental" || before.stage === "beta") return judgeRevision(findings, before, after, terms);
  if (isDraft(after)) return excuse(findings, "Breaks collect in draft/. Publishing them needs a new identifier.");
  const isPublishedRevision = after.edition !== null && after.edition === before.edition;
  return isPublishedRevision ? needsIdentifier.map(refuseSubstantive) : needsIdentifier;
}

function judgeRevision(findings: Finding[], before: Extension, after: Extension, terms: Terms): Finding[] {
  const [old, revision] = [revisionOf(before), revisionOf(after)];
  if (revision === undefined || (old !== undefined && !isLater(revision, old))) {
    const step =
      old === undefined ? 'add a required "revision" setting with "const": "2"' : `raise "revision" above "${old}"`;
    return advise(findings, `${step}.`);
  }
  const excused = excuse(findings, `The extension is ${before.stage}, and this is its new revision "${revision}".`);
  const needsChangelog = revision !== old && (before.stage === "beta" || after.stage !== "experimental");
  if (!needsChangelog || terms.newChangelogLines(before, after).some((line) => mentions(line, revision)))
    return excused;
  const { id, file, line } = after;
  const message = `No changelog records revision "${revision}".`;
  const hint = `Add an entry that names "${revision}" to a CHANGELOG.md beside the spec or above it.`;
  return [...excused, finding(revisionNotLogged, { message, hint, pointer: "/revision", id, file, line })];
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

function refuseSubstantive(found: Finding): Finding {
  if (!SUBSTANTIVE.has(found.rule)) return found;
  const message = `${found.message} A published stable revision takes only editorial fixes.`;
  return {
    ...found,
    rule: publishedRevisionChanged.name,
    level: "breaking",
    message,
    hint: "Make the change in draft/.",
  };
}

/** Each break first suggests the compatible way, then the step that would allow it. */
function advise(findings: Finding[], step: string): Finding[] {
  return findings.map((found) => {
    if (found.level !== "breaking") return found;
    return { ...found, hint: `${found.hint?.replace(/\.$/, "") ?? "Undo the change"}, or ${step}` };
  });
}

function excuse(findings: Finding[], reason: string): Finding[] {
  return findings.map((found) => (found.level === "breaking" ? { ...found, waived: reason } : found));
}
