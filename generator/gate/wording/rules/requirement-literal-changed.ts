import type { Edit, Replacement, Value } from "../edit.js";
import { type EditRule, isNormative, quoted, spelled } from "./rule.js";

export const requirementLiteralChanged: EditRule = {
  name: "requirement-literal-changed",
  level: "breaking",
  summary: "A requirement names another value, field or method, or a MUST sets another number.",
  reason: "The literal is what goes on the wire. No schema shows the change when the type stays the same.",
  example: "- `mimeType` MUST be `text/x-card`.\n+ `mimeType` MUST be `text/vnd.card`.",
  remedy:
    "Keep the old value valid beside the new one, or take a new identifier. If the old text was a slip that nobody implemented, waive the finding.",
  judge(edit) {
    if (!edit.before.terms.some(({ kind }) => kind === "keyword") || isReordering(edit)) return undefined;
    const change = edit.values.find((values) => isNormative(values) && (edit.after.mandatory || !isAmount(values)));
    if (!change) return undefined;
    const { from, to } = spelled(change);
    return {
      message: `${from} became ${to}: ${quoted(edit.after)}`,
      hint: `Keep ${from}, and offer ${to} beside it to peers that declare a new optional setting.`,
    };
  },
};

/** An amount that is only advised, such as a polling interval, may be tuned. */
function isAmount({ from, to }: Replacement<Value[]>): boolean {
  return [...from, ...to].every(({ kind }) => kind === "number");
}

/** "`a` or `b`" became "`b` or `a`": the same values, in the same list. */
function isReordering({ before, values }: Edit): boolean {
  const from = values.flatMap((replacement) => replacement.from);
  const to = values.flatMap((replacement) => replacement.to);
  const sorted = (run: Value[]): string => String(run.map(({ text }) => text).sort());
  const [first, last] = [from[0], from.at(-1)];
  if (!first || !last || sorted(from) !== sorted(to)) return false;
  return before.terms
    .slice(before.terms.indexOf(first), before.terms.indexOf(last))
    .every(({ kind, text }) => (kind === "word" ? /^(?:and|or|nor)$/.test(text) : kind !== "keyword"));
}
