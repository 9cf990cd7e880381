import { spanAt } from "../../../model/place.js";
import { statementOf } from "../../../read/wording/statement.js";
import { Index } from "../matching/pair.js";
import { requirementLiteralChanged } from "../rules/requirement-literal-changed.js";
import type { Versions } from "../versions/versions.js";
import { nameCauses } from "./causes.js";
import { type Change, sentencePointer } from "./change.js";

/** A stored waiver for a renamed name may point to a sentence in the rationale that has it. */
export function withAsides(edits: Change[], versions: Versions): Change[] {
  const place = spanAt(versions.old.extension);
  const causesOf = (text: string): string[] => nameCauses(statementOf(text, place, place).names, versions);
  const asides = new Index(versions.old.inventory.asides, causesOf);
  return edits.map((edit) => {
    const pointers = edit.causes.flatMap((it) => asides.holding(it)).map((text) => sentencePointer(text, versions));
    const folded = pointers.map((pointer) => ({ rule: requirementLiteralChanged.name, pointer }));
    return folded.length > 0 ? { ...edit, folded: [...(edit.folded ?? []), ...folded] } : edit;
  });
}
