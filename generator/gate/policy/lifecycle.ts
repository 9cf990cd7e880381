import { isDated, isDraft } from "../../model/editions.js";
import { type Extension, STAGES, type Stage } from "../../model/extension.js";
import { type Finding, finding } from "../../model/finding.js";
import type { Place } from "../../model/place.js";
import { publishedRevisionChanged } from "../rules/published-revision-changed.js";
import { publishedRevisionDeleted } from "../rules/published-revision-deleted.js";
import { stageLowered } from "../rules/stage-lowered.js";
import { stageSkipped } from "../rules/stage-skipped.js";
import { isBorrowed } from "./borrowed.js";
import { judgeBeforeStable } from "./revisions.js";
import { advise, demandNextId, excuse, type Judged, type Step, type Terms } from "./terms.js";

// SEP-3392. An extension without a stage counts as stable if it has editions, and otherwise falls under SEP-2133.

const USE_DRAFT = "make the change in draft/, and publish it as a new dated revision beside this one.";

/** What the changes of one step demand. */
export function judgeByStage(findings: Finding[], step: Step, terms: Terms): Judged[] {
  const { before, after, stage, isAddition } = step;
  if (isBeforeStable(stage)) return judgeBeforeStable(findings, step, terms);
  const isPublished = isDated(after) && after.edition === before.edition;
  const isOutside = stage === "archived" || (stage === null && before.edition === null && after.edition === null);
  if (isOutside) return demandNextId(findings, after, terms);
  if (isPublished)
    return advise(findings, USE_DRAFT).map((it) => (isBorrowed(it.file, after) ? it : refuseSubstantive(it)));
  if (isAddition && isDraft(after))
    return excuse(findings, "Breaks collect in draft/, until a dated revision publishes them.");
  if (isAddition && isDated(after)) return excuse(findings, `It comes with the new revision ${after.edition}.`);
  return advise(findings, USE_DRAFT);
}

/** Stages are taken one by one and never back. Lowering one would excuse a break in the next change. */
export function judgeStage({ stage: was }: Extension, { stage: is, id, file, line }: Extension): Finding[] {
  if (was === null || is === null) return [];
  const isSkip = was === "experimental" && is === "stable";
  if (!isSkip && !(isBeforeStable(is) && STAGES.indexOf(is) < STAGES.indexOf(was))) return [];
  const rule = isSkip ? stageSkipped : stageLowered;
  return [
    finding(rule, { message: `It was ${was}, and is now ${is}.`, hint: rule.remedy, pointer: "", id, file, line }),
  ];
}

/** The published revisions among `before` that `after` lacks, or has only under an earlier stage. */
export function judgeDeletions(before: Extension[], after: Extension[], place: Place): Finding[] {
  const isKept = (old: Extension): boolean =>
    after.some(({ edition, stage }) => edition === old.edition && (old.stage === null || !isBeforeStable(stage)));
  return before
    .filter((old) => isDated(old) && !isBeforeStable(old.stage) && !isKept(old))
    .map(({ id, edition }) =>
      finding(publishedRevisionDeleted, {
        message: `Its published revision ${edition} is gone.`,
        hint: publishedRevisionDeleted.remedy,
        ...{ id, pointer: `/revisions/${edition}`, file: place.file, line: place.line },
      }),
    );
}

function isBeforeStable(stage: Stage | null): boolean {
  return stage === "experimental" || stage === "beta";
}

/** A change that breaks nobody is still refused, unless its rule says that it may be editorial. */
function refuseSubstantive(found: Judged): Judged {
  if (found.level === "breaking" || found.editorial) return found;
  const { name: rule, level, remedy: hint } = publishedRevisionChanged;
  const message = `${found.message} A published stable revision takes only editorial fixes.`;
  return { ...found, rule, level, usualLevel: undefined, message, hint };
}
