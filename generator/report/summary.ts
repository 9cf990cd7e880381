import type { Ruling, Status } from "../gate/gate.js";
import type { Comparison } from "../model/comparison.js";
import type { Policy } from "../model/config.js";
import type { Finding } from "../model/finding.js";
import { counted } from "../model/names.js";
import { shortened } from "../text/shortened.js";

const LONGEST_FILE_LIST = 300;

const LIFECYCLE_NOTE =
  "This repository is laid out by stage. Under --policy lifecycle (SEP-3392), a break keeps its identifier and comes with a new revision instead.";

/** The extensions, the findings and what was not compared: `2 compared, 1 new; 3 breaking changes, 1 for review`. */
export function summaryOf({ verdicts, findings, quietLines }: Ruling, { untouched }: Comparison): string {
  const withStatus = (status: Status): number => verdicts.filter((verdict) => verdict.status === status).length;
  const open = (level: Finding["level"]): number => findings.filter((it) => it.level === level && !it.waived).length;
  const [added, superseded, removed] = [withStatus("new"), withStatus("superseded"), withStatus("removed")];
  const [breaks, reviews, waived] = [open("breaking"), open("review"), findings.filter((it) => it.waived).length];
  const groups = [
    [
      `${verdicts.length - added - superseded - removed} compared`,
      added && `${added} new`,
      superseded && `${superseded} superseded`,
      removed && `${removed} removed`,
    ],
    [breaks && counted(breaks, "breaking change"), reviews && `${reviews} for review`, waived && `${waived} waived`],
    [quietLines && `${counted(quietLines, "changed line")} held no wire fact`],
    [untouched && `${counted(untouched, "document")} untouched`],
  ];
  return groups
    .map((parts) => parts.filter(Boolean).join(", "))
    .filter(Boolean)
    .join("; ");
}

/** The closing advice of `check`. */
export function notesOn({ verdicts }: Ruling, { before, after, borrowed }: Comparison, policy: Policy): string[] {
  const notes: string[] = [];
  const needNextId = new Set(verdicts.filter(({ nextId }) => nextId !== undefined).map(({ id }) => id));
  const isStaged = after.extensions.some(({ id, stage }) => stage !== null && needNextId.has(id));
  if (isStaged && policy !== "lifecycle") notes.push(LIFECYCLE_NOTE);
  const [was, is] = [before.config, after.config].map((config) => config && (config.values.policy ?? "new-identifier"));
  if (was && was !== is && is === policy) notes.push(`This change sets the policy to ${is}. The baseline's is ${was}.`);
  if (borrowed.length > 0) {
    const files = shortened(borrowed.join(", "), LONGEST_FILE_LIST);
    notes.push(
      `Not in git, and so taken as they are now for the baseline too: ${files}. A change to them goes unseen.`,
    );
  }
  return notes;
}
