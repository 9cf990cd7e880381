import { isMandatory, type Statement, type Term } from "../../../model/requirement.js";
import type { Obligation } from "./obligations.js";
import { isDemand } from "./terms.js";

export function obligationsIn(statements: Statement[]): Obligation[] {
  return statements
    .filter(({ terms }) => terms.some(isDemand))
    .map((statement) => ({ statement, terms: statement.terms }));
}

/** If a sentence has more MUSTs than its counterpart, the clauses with the most words of their own. */
export function surplus(statement: Statement, counterpart: Statement, own: Term[]): Obligation[] {
  const { terms } = statement;
  // "and never" is "and MUST NOT".
  const demandsIn = (it: Statement): number =>
    it.terms.filter((term) => isDemand(term) || (isMandatory(it.level) && term.key === "never")).length;
  const count = demandsIn(statement) - demandsIn(counterpart);
  const keywords = (it: Statement): number => it.terms.filter(({ kind }) => kind === "keyword").length;
  if (count <= 0 || (keywords(statement) <= keywords(counterpart) && counterpart.level !== null)) return [];
  const starts = terms.flatMap(({ kind }, index) => (kind === "keyword" ? index : []));
  const clauses = starts.map((start, index) => terms.slice(index === 0 ? 0 : start, starts[index + 1]));
  const isOwn = new Set(own);
  const novelty = (clause: Term[]): number => clause.filter((term) => isOwn.has(term)).length / clause.length;
  return clauses
    .filter((clause) => clause.some(isDemand))
    .sort((a, b) => novelty(b) - novelty(a))
    .slice(0, count)
    .map((clause) => ({ statement, terms: clause }));
}
