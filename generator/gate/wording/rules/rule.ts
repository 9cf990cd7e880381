import type { Rule } from "../../../model/finding.js";
import type { Requirement } from "../../../model/requirement.js";
import { shortened } from "../../../text/shortened.js";
import type { Edit, Replacement, Value } from "../edit.js";

/** A rule about a requirement that both versions have. */
export interface EditRule extends Rule {
  judge(edit: Edit): { message: string; hint?: string } | undefined;
}

const LONGEST_QUOTE = 200;

export function quoted({ text }: Pick<Requirement, "text">): string {
  return `"${shortened(text, LONGEST_QUOTE)}"`;
}

/** The two sides of a replacement as code spans. */
export function spelled({ from, to }: Replacement<Value[]>): Replacement<string> {
  const spell = (values: Value[]): string => `\`${values.map(({ text }) => text).join(" ")}\``;
  return { from: spell(from), to: spell(to) };
}

/** Whether the values set the requirement on either side, as opposed to illustrating it. */
export function isNormative({ from, to }: Replacement<Value[]>): boolean {
  return [...from, ...to].some(({ illustrative }) => !illustrative);
}
