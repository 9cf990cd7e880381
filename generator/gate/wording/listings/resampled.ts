import { type ListedField, type Listing, nameOfField, namesShownBy } from "../../../model/requirement.js";
import type { Pair } from "../matching/pair.js";
import type { Field } from "../versions/field.js";
import type { Version } from "../versions/version.js";

// A rename leaves the rest of an example alone. Whoever turns it into another example changes its values too.

/** The names in an old example that stand beside a field which now shows another value. */
export function resampledNames({ fields }: Listing, compared: Pair<Field>[]): string[] {
  const changed = compared.filter(showsOtherSample).map(({ before }) => before);
  const isSame = (a: ListedField, b: ListedField): boolean => a.line === b.line && nameOfField(a) === nameOfField(b);
  return fields.filter((field) => changed.some((other) => !isSame(field, other))).flatMap(namesShownBy);
}

function showsOtherSample({ before, after }: Pair<Field>): boolean {
  const isFree = ({ sample, tag, tokens, children }: Field): boolean =>
    sample !== undefined && tag === undefined && tokens === undefined && children.size === 0;
  const isRetyped = nameOfField(before) === nameOfField(after) && before.type !== after.type;
  return isFree(before) && isFree(after) && before.sample !== after.sample && !isRetyped;
}

/** Whether only examples had a name, and one of them now shows something else. */
export function goesWithSamples(name: string, resampled: ReadonlySet<string>, old: Version): boolean {
  return resampled.has(name) && old.standingOf(name) === "shown";
}
