import type { Span } from "../../model/place.js";
import type { Keyword, Provision, Statement, Term } from "../../model/requirement.js";
import { termsOf } from "./terms.js";

const STRONGEST_FIRST: Keyword[] = ["MUST NOT", "MUST", "SHOULD NOT", "SHOULD", "MAY"];

export function statementOf(text: string, { file, line, end }: Span, section: Span): Statement {
  const terms = termsOf(text);
  const setting = terms.filter(({ isIllustrative }) => !isIllustrative);
  const keywords = terms.filter(({ kind }) => kind === "keyword").map(({ key }) => key);
  return {
    text,
    terms,
    file,
    line,
    end,
    section,
    level: STRONGEST_FIRST.find((keyword) => keywords.includes(keyword)) ?? null,
    actor: actorOf(terms),
    names: [...new Set(setting.flatMap(({ names }) => names))],
    subject: setting.find(({ names }) => names.length > 0)?.names.at(-1) ?? null,
    values: setting.filter(({ kind }) => kind === "amount" || kind === "error-code").map(({ key }) => key),
  };
}

function actorOf(terms: Term[]): string | null {
  const before = terms[terms.findIndex(({ kind }) => kind === "keyword") - 1];
  return before?.kind === "word" && (before.sense === undefined || before.sense === "travels")
    ? before.text.toLowerCase().replace(/s$/, "")
    : null;
}

/** Most sentences have no names or no values, and share this list. */
const NONE: string[] = [];

export function provisionOf({
  text,
  file,
  line,
  end,
  section,
  level,
  actor,
  subject,
  names,
  values,
}: Statement): Provision {
  const kept = (list: string[]): string[] => (list.length === 0 ? NONE : list.slice());
  return { text, file, line, end, section, level, actor, subject, names: kept(names), values: kept(values) };
}
