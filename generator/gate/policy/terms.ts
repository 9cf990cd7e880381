import type { Config, Policy } from "../../model/config.js";
import type { Extension } from "../../model/extension.js";
import type { Finding } from "../../model/finding.js";

/** What the editions of one identifier are judged under. */
export interface Terms {
  policy: Policy;
  /** The current config, for the levels that it gives rules. */
  config: Config;
  /** The baseline is a generated package, which holds only one edition of each identifier. */
  isPackage: boolean;
  /** The edition that the config ships, in each version. undefined: the newest published one. */
  shipped: { before: string | undefined; after: string | undefined };
  /** The identifier that a break would need. */
  nextId: string;
  /** The changelog lines that this change adds for an extension. */
  newChangelogLines(before: Extension, after: Extension): string[];
}

/** A finding after the policy has had its say. */
export interface Judged extends Finding {
  /** The policy allows this break only under the next identifier. */
  needsNextId?: boolean;
}

/** One edition, and the one that it is held to. */
export interface Step {
  before: Extension;
  after: Extension;
  /** The stage at the baseline counts, so that a break can't be excused by demoting the extension along with it. */
  stage: Extension["stage"];
  /** `before` stays published beside `after`, or was only a draft. */
  isAddition: boolean;
}

export function isOpenBreak({ level, waived }: Finding): boolean {
  return level === "breaking" && waived === undefined;
}

/** Each break first suggests the compatible way, then the step that would allow it. */
export function advise(findings: Judged[], step: string): Judged[] {
  return findings.map((found) => {
    if (!isOpenBreak(found)) return found;
    return { ...found, hint: `${found.hint?.replace(/\.$/, "") ?? "Undo the change"}, or ${step}` };
  });
}

export function excuse(findings: Judged[], reason: string): Judged[] {
  return findings.map((found) => (isOpenBreak(found) ? { ...found, waived: reason } : found));
}

/** SEP-2133's answer to a break. */
export function demandNextId(findings: Finding[], { id }: Extension, { nextId }: Terms): Judged[] {
  const marked = findings.map((found) => (isOpenBreak(found) ? { ...found, needsNextId: true } : found));
  return advise(marked, `run: extgen bump ${id}  (→ ${nextId})`);
}
