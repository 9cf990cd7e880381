import { compareText } from "../../../model/json.js";
import { type Formula, unfold } from "../../../solver/logic/formulas.js";
import { cached } from "../../../solver/logic/maps.js";
import type { Translation } from "../../../solver/logic/translate.js";
import type { Match } from "./pairing.js";
import { fieldParts, formulaOf, type Part, valuesOf } from "./parts.js";
import { mentionedNames } from "./variants.js";
import { type Both, both } from "./versions.js";

/** Among more new fields of one kind than this, a rename would be a mere guess. */
const MAX_RENAME_CANDIDATES = 100;

/** A name that either variant of a match declares or requires. */
export interface Field {
  match: Match;
  name: string;
  /** `renamed` is the old name, and `successor` the new. A field that is only forbidden is `kept`. */
  fate: "kept" | "added" | "removed" | "renamed" | "successor";
  successor?: Field;
  /** What applies to its value, whether by name, by pattern or as an additional field. */
  parts: Both<Part[]>;
  value: Both<Formula>;
  /** Where it is listed as required. */
  required: Both<string | undefined>;
  /** Where it is declared or, failing that, required. */
  pointer: Both<string | undefined>;
}

/** In order of name, so that the path on which a shared definition is first met doesn't depend on the layout. */
export function fieldsOf(t: Both<Translation>, match: Match): Field[] {
  const { variant } = match;
  const names = [variant.old, variant.new].flatMap(({ declared, required }) => [
    ...declared.keys(),
    ...required.keys(),
  ]);
  const mentioned = mentionedNames(t.old, variant.old.parts);
  const fields = [...new Set(names)].sort(compareText).map((name): Field => {
    const parts = both((version) => fieldParts(t[version], variant[version].parts, name));
    const value = both((version) => formulaOf(t[version], parts[version]));
    const required = both((version) => variant[version].required.get(name));
    const pointer = both((version) => variant[version].declared.get(name)?.[0]?.pointer ?? required[version]);
    const exists = both((version) => pointer[version] !== undefined && value[version].may !== 0);
    const wasKnown = exists.old || (mentioned.has(name) && value.old.may !== 0);
    const isRemoved = exists.old && !exists.new && variant.old.declared.has(name);
    const fate = isRemoved ? "removed" : exists.new && !wasKnown ? "added" : "kept";
    return { match, name, fate, parts, value, required, pointer };
  });
  linkRenames(fields);
  return fields;
}

/** A field that went and one that came, with the same schema and equally required, are one field with a new name. */
function linkRenames(fields: Field[]): void {
  const kindOf = (value: Formula, required: string | undefined): string => `${unfold(value).id} ${!required}`;
  const added = new Map<string, Set<Field>>();
  for (const field of fields.filter(({ fate }) => fate === "added")) {
    cached(added, kindOf(field.value.new, field.required.new), () => new Set()).add(field);
  }
  for (const isLikely of [sameLetters, sameDescription, sharesWord, () => true]) {
    for (const field of fields.filter(({ fate }) => fate === "removed")) {
      const candidates = added.get(kindOf(field.value.old, field.required.old));
      if (!candidates || candidates.size > MAX_RENAME_CANDIDATES) continue;
      field.successor = [...candidates].find((candidate) => isLikely(field, candidate));
      if (!field.successor) continue;
      field.fate = "renamed";
      field.successor.fate = "successor";
      candidates.delete(field.successor);
    }
  }
}

function sameLetters(a: Field, b: Field): boolean {
  const letters = ({ name }: Field): string => name.toLowerCase().replace(/[-_.]/g, "");
  return letters(a) === letters(b);
}

function sameDescription(a: Field, b: Field): boolean {
  const [description] = valuesOf(a.parts.old, "description");
  return description !== undefined && description === valuesOf(b.parts.new, "description")[0];
}

function sharesWord(a: Field, b: Field): boolean {
  const words = a.name.match(/[A-Z]?[a-z]{3,}/g) ?? [];
  return words.some((word) => b.name.toLowerCase().includes(word.toLowerCase()));
}
