import { walkSchema } from "../../../schema/walk.js";
import { mapOf, namesOf } from "../../../solver/logic/keywords.js";
import type { Translation } from "../../../solver/logic/translate.js";

import { keywordsOf } from "./parts.js";
import type { Site } from "./sites.js";
import { textOf } from "./values.js";

// A change without a witness rests on the matching alone. Where unions or conditions were rearranged, something that
// one variant lacks may only have moved, so there it counts only if the other version has it nowhere at all.

const VOCABULARIES = new WeakMap<Translation, Set<string>>();

/** Whether nothing was rearranged on the way to the site. */
export function isCertain(site: Site): boolean {
  for (let edge = site.from; edge; edge = edge.parent.from) if (edge.parent.isRearranged) return false;
  return true;
}

/** Whether a schema has, anywhere, a field of that name (`properties`) or that `default` or `format`, as its text. */
export function hasAnywhere(t: Translation, keyword: string, text: string): boolean {
  const vocabulary = VOCABULARIES.get(t) ?? vocabularyOf(t);
  VOCABULARIES.set(t, vocabulary);
  return vocabulary.has(`${keyword} ${text}`);
}

function vocabularyOf(t: Translation): Set<string> {
  const vocabulary = new Set<string>();
  walkSchema(t.root, (schema, pointer) => {
    const keywords = keywordsOf({ schema, pointer });
    const names = [...Object.keys(mapOf(keywords.properties)), ...namesOf(keywords.required)];
    for (const name of names) vocabulary.add(`properties ${name}`);
    for (const keyword of ["default", "format"]) {
      const value = keywords[keyword];
      if (value !== undefined) vocabulary.add(`${keyword} ${textOf(value)}`);
    }
  });
  return vocabulary;
}
