import type { Side } from "./declarations.js";
import type { Place } from "./place.js";

export type Level = "breaking" | "review" | "safe" | "error" | "warning";

/** What every command reports. */
export interface Finding extends Place {
  rule: string;
  level: Level;
  /** One or two sentences. Doesn't repeat the place, the identifier or the subject: reports add those. */
  message: string;
  id?: string;
  /** Set when the finding is about one side's settings. */
  side?: Side;
  /** The schema it is about: `client`, `server`, `settings` (both), `params=METHOD`, `result=METHOD`, `type=NAME`, `meta=KEY` or `error=NAME`. */
  subject?: string;
  /** What a waiver names. In a schema, the path of the field in a value, with `*` for any key or item: `/quotas/*`. */
  pointer?: string;
  /** The other places that the same edit touched. */
  also?: Place[];
  /** The findings that were folded into this one. A waiver for one of them covers this. Reports leave it out. */
  folded?: Pick<Finding, "rule" | "pointer" | "subject">[];
  /** For a change of type, the two types in words. Reports leave it out. */
  types?: { from: string; to: string };
  /** The strings that a value is now limited to, where it took any. Reports leave it out. */
  limitedTo?: string[];
  /** Taken from its rule. Reports leave it out. */
  editorial?: boolean;
  /** The level that it would have, where the config gives its rule another. */
  usualLevel?: Level;
  /** A value that one version accepts and the other refuses. */
  witness?: unknown;
  /** `sender`: the old version may send the witness and the new refuses it. `reader`: the reverse. */
  fails?: "sender" | "reader";
  /** What to do about it. May span lines, such as config to paste. */
  hint?: string;
  /** Why the finding doesn't fail the run: a waiver's reason, or the policy's. */
  waived?: string;
}

/** A kind of finding, with the text that `extgen explain` and the rule reference show. */
export interface Rule {
  name: string;
  level: Level;
  /** What it finds may be a mere matter of wording. A published revision takes no change of any other rule. */
  editorial?: boolean;
  /** One line: what it finds. */
  summary: string;
  /** Why it matters. */
  reason: string;
  /** A short example as plain text; for a change, lines that start with `-` and `+`. */
  example: string;
  /** The way out. */
  remedy: string;
}

export type FindingDetails = Omit<Finding, "rule" | "level">;

export function finding(rule: Rule, details: FindingDetails): Finding {
  return { rule: rule.name, level: rule.level, ...(rule.editorial && { editorial: true }), ...details };
}

/** The finding with the file of each of its places replaced. */
export function withFiles(found: Finding, replace: (file: string) => string): Finding {
  const also = found.also?.map((place) => ({ ...place, file: replace(place.file) }));
  return { ...found, file: replace(found.file), ...(also && { also }) };
}

/** Whether a finding makes the command exit with 1. */
export function isFailure({ level, waived }: Finding, strict = false): boolean {
  if (waived !== undefined) return false;
  return level === "breaking" || level === "error" || (strict && level === "review");
}
