import type { Statement } from "../../../model/requirement.js";
import type { Pair } from "../matching/pair.js";
import type { Hunk } from "./hunks.js";
import { isContent, isDemand, termsIn } from "./terms.js";

/** Sentences that took the place of others: one for one, or after a split or a merger. Either side may be empty. */
export type Group = Pair<Statement[]>;

/** More sentences than this, none of them like another, are an editorial pass and not one thing said anew. */
const MOST_IN_PLACE = 3;
/** A longer run of changed sentences is taken pair by pair, which keeps a full rewrite linear. */
const MOST_REGROUPED = 40;
/** A sentence is a part of a group if it makes up for this share of its own words. */
const LEAST_SHARE = 0.25;

/** Sorts the sentences of each changed passage by what they took the place of. */
export function groupsOf(pairs: Pair<Statement>[], passages: Hunk[]): Group[] {
  const groups = new Map<Statement, Group>();
  for (const { before, after } of pairs) {
    const group = { before: [before], after: [after] };
    groups.set(before, group).set(after, group);
  }
  const all = passages.flatMap(({ removed, added }) => {
    const paired = [...new Set([...removed, ...added].flatMap((it) => groups.get(it) ?? []))];
    const hosts = paired.length > MOST_REGROUPED ? [] : paired;
    const before = removed.filter((it) => !groups.has(it) && !join(it, hosts, "before", "after"));
    const after = added.filter((it) => !groups.has(it) && !join(it, hosts, "after", "before"));
    const isInPlace = [before, after].every(({ length }) => length > 0 && length <= MOST_IN_PLACE);
    const alone = [
      ...before.map((it) => ({ before: [it], after: [] })),
      ...after.map((it) => ({ before: [], after: [it] })),
    ];
    return [...paired, ...(isInPlace ? [{ before, after }] : alone)];
  });
  const inOrder = (statements: Statement[]): Statement[] => statements.toSorted((a, b) => a.line - b.line);
  return [...new Set(all)].map(({ before, after }) => ({ before: inOrder(before), after: inOrder(after) }));
}

/** Adds a sentence to the group whose other side has the most words that only it makes up for. */
function join(statement: Statement, hosts: Group[], own: keyof Group, other: keyof Group): boolean {
  const words = kinIn([statement]);
  const madeUp = (group: Group): number => {
    const [mine, theirs] = [kinIn(group[own]), kinIn(group[other])];
    return [...words].filter((it) => theirs.has(it) && !mine.has(it)).length;
  };
  const [first] = hosts.map((best) => ({ best, count: madeUp(best) })).sort((a, b) => b.count - a.count);
  if (first === undefined) return false;
  const { best, count } = first;
  const bringsKeyword = demandsIn([statement]) > 0 && demandsIn(best[own]) < demandsIn(best[other]);
  const isPart = (count > 0 && count >= LEAST_SHARE * words.size) || (bringsKeyword && hosts.length === 1);
  if (isPart) best[own].push(statement);
  return isPart;
}

export function demandsIn(statements: Statement[]): number {
  return termsIn(statements).filter(isDemand).length;
}

export function kinIn(statements: Statement[]): Set<string> {
  return new Set(
    termsIn(statements)
      .filter(isContent)
      .map(({ kin }) => kin),
  );
}
