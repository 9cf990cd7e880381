import type { Statement, Term } from "../../../model/requirement.js";
import { meaningOf } from "../../../read/wording/senses.js";
import { PLACEHOLDER } from "../../../read/wording/terms.js";
import type { Replacement } from "../matching/align.js";
import type { Pair } from "../matching/pair.js";
import { areAlternatives } from "./terms.js";

const METHOD_OR_COLON = /^[A-Z]+ |: /;

/** A code span with placeholders, such as `/loans/{id}`, which gives a form and not a sample of it. */
interface Template {
  text: string;
  placeholders: string[];
  term: Term;
}

/** The templates that have another form around the same placeholders, or ask for another encoding in one. */
export function changedTemplates({ before, after }: Pair<Statement>): Replacement<Term[]>[] {
  const [was, is] = [templatesIn(before), templatesIn(after)];
  if (was.length !== is.length) return [];
  return was.flatMap((from, index) => {
    const to = is[index] as Template;
    const isReformed = String(from.placeholders) === String(to.placeholders) && squeezed(from) !== squeezed(to);
    const isReencoded = meaningsIn(from).some((a) => meaningsIn(to).some((b) => areAlternatives(a, b)));
    return isReformed || (isReencoded && from.text !== to.text) ? { from: [from.term], to: [to.term] } : [];
  });
}

function templatesIn({ text, terms }: Statement): Template[] {
  const firsts = new Map(terms.toReversed().map((term) => [term.span, term]));
  return text.split("`").flatMap((code, span) => {
    const [placeholders, term] = [code.match(PLACEHOLDER), firsts.get(span)];
    if (!placeholders || !term) return [];
    // A placeholder is illustrative in itself, so only a term before it tells whether "e.g." leads to the span.
    const isSample = term.isIllustrative && !/^["'<{]/.test(code);
    const isPhrase = /\s/.test(code.replace(PLACEHOLDER, "").replace(METHOD_OR_COLON, ""));
    return isSample || isPhrase
      ? []
      : { text: code, placeholders, term: { ...term, text: code, isIllustrative: false } };
  });
}

function squeezed({ text }: Template): string {
  return text.replace(/^[A-Z]+ |["'\s]/g, "");
}

function meaningsIn({ placeholders }: Template): Pick<Term, "choice">[] {
  return placeholders.flatMap((it) => it.match(/\w+/g) ?? []).map(meaningOf);
}
