import { prefixOf } from "../../../model/identifier.js";
import { isMandatory, type Statement, type Term } from "../../../model/requirement.js";
import { looksIncidental, looksLikeType } from "../../../read/wording/literals.js";
import type { Edit } from "../sentences/edit.js";
import { absentFrom } from "../sentences/terms.js";
import type { Version } from "../versions/version.js";

/** One value in backticks gave way to another and all else stayed. It isn't known for a wire name, nor called a sample. */
export function swapsDoubtfulValue({ before, after, old }: Edit): boolean {
  const [gone, ...moreGone] = absentFrom(after.terms, before.terms).filter(({ text }) => /\w/.test(text));
  const [come, ...moreCome] = absentFrom(before.terms, after.terms);
  if (!gone || !isQuoted(gone, before) || !come || moreGone.length + moreCome.length > 0 || come.isIllustrative)
    return false;
  // What looked like a placeholder may have been meant to the letter.
  if (gone.isIllustrative) return isMandatory(before.level);
  const names = gone.names.filter((name) => !after.names.includes(name));
  return names.length > 0 && names.every((name) => isDoubtful(name, old));
}

/** An address needs no backticks where something is said to be it. */
function isQuoted(term: Term, { terms }: Statement): boolean {
  return term.isMarked || (term.text.startsWith("https://") && terms[terms.indexOf(term) - 1]?.key === "is");
}

function isDoubtful(name: string, old: Version): boolean {
  if (looksIncidental(name, prefixOf(old.extension.id))) return false;
  // The name of an error looks like that of a type, but a spec defines its types or uses them often.
  const isType = old.extension.types.some((it) => it.name === name) || old.statementsNaming(name).length > 1;
  return name.startsWith("https://") || (!old.has(name) && !(looksLikeType(name) && isType));
}
