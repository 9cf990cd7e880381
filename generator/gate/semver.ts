import { isDeepStrictEqual } from "node:util";
import { toStored } from "../catalogue/store.js";
import type { Extension } from "../model/extension.js";
import { ownTypes } from "../model/surface.js";
import type { Judgement } from "./policy/editions.js";

const SEMVER_STEPS = ["none", "patch", "minor", "major"] as const;
export type SemverStep = (typeof SEMVER_STEPS)[number];

/** The step for the generated package's version. A break that is waived or excused still changes what it accepts. */
export function semverStep({ before, after, findings }: Judgement["shipped"]): SemverStep {
  if (before === after) return "none";
  const [old, now] = [exportsOf(before), exportsOf(after)];
  // Format 1 recorded less, so there a name that is missing on either side says nothing.
  const lacks = (names: Set<string>, others: Set<string>): boolean =>
    before.storedFormat !== 1 && [...others].some((name) => !names.has(name));
  if (findings.some(({ level }) => level === "breaking") || lacks(now, old)) return "major";
  if (findings.length > 0 || lacks(old, now)) return "minor";
  return isDeepStrictEqual(toStored(before), toStored(after)) ? "none" : "patch";
}

export function highestStep(steps: SemverStep[]): SemverStep {
  return SEMVER_STEPS.findLast((step) => steps.includes(step)) ?? "none";
}

/** These names never go on the wire, but programs import them. */
function exportsOf(extension: Extension): Set<string> {
  const named = { type: ownTypes(extension), error: extension.errors, constant: extension.constants };
  return new Set(
    Object.entries(named).flatMap(([kind, all]) => all.flatMap(({ name }) => (name ? `${kind} ${name}` : []))),
  );
}
