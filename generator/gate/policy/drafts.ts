import type { Finding } from "../../model/finding.js";
import { fingerprintOf } from "../../model/waiver.js";
import { draftChanged } from "../rules/draft-changed.js";
import { isOpenBreak } from "./terms.js";

// Editions may share a file, and a draft is compared twice. Each edit is still reported once.

const KNOWN = "The baseline's draft already had this change.";

/** The breaks among `findings`. Those that the draft already had at the baseline were judged then. */
export function breaksSince(known: Finding[], findings: Finding[]): Finding[] {
  const keys = new Set(known.map(keyOf));
  return findings.filter(isOpenBreak).map((found) => (keys.has(keyOf(found)) ? { ...found, waived: KNOWN } : found));
}

/** The changes since the earlier draft that no reported break accounts for. They break nothing that is published. */
export function onlyInDraft(changes: Finding[], reported: Finding[]): Finding[] {
  const spotsOf = (found: Finding): string[] => [
    `${found.subject} ${found.pointer}`,
    ...[found, ...(found.also ?? [])].map(({ file, line }) => `${file}:${line} ${found.pointer?.split("/").at(-1)}`),
  ];
  const taken = new Set(
    reported.filter(({ level, waived }) => level === "breaking" && waived !== KNOWN).flatMap(spotsOf),
  );
  const { name: rule, level, remedy: hint } = draftChanged;
  return changes
    .filter((found) => !spotsOf(found).some((spot) => taken.has(spot)))
    .map((found) => {
      if (found.level !== "breaking") return found;
      return {
        ...found,
        rule,
        level,
        usualLevel: undefined,
        hint,
        message: `${found.message} This changes only the draft.`,
      };
    });
}

/** The findings that aren't among those reported already. */
export function without<T extends Finding>(findings: T[], reported: Finding[]): T[] {
  const keys = new Set(reported.map((found) => found.file + keyOf(found)));
  return findings.filter((found) => !keys.has(found.file + keyOf(found)));
}

function keyOf(found: Finding): string {
  return JSON.stringify([found.rule, found.subject, found.pointer, fingerprintOf(found)]);
}
