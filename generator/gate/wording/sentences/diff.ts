import { isMandatory, type Statement, type Term } from "../../../model/requirement.js";
import { type Change, change, sentencePointer } from "../findings/change.js";
import { placeKey } from "../findings/fold.js";
import { KEEP_BEHAVIOUR } from "../findings/phrases.js";
import { reversal } from "../meaning/polarity.js";
import { rewrite } from "../meaning/rewrite.js";
import { behaviourChanged } from "../rules/behaviour-changed.js";
import { EDIT_RULES } from "../rules/index.js";
import type { Version } from "../versions/version.js";
import type { Versions } from "../versions/versions.js";
import { sayingTheSame } from "./coverage.js";
import { type Edit, editOf } from "./edit.js";
import { attachments } from "./features.js";
import { type Hunk, pairStatements } from "./hunks.js";
import { judgeArrival, judgeDeparture, type Obligation } from "./obligations.js";
import { reordered } from "./order.js";
import { judgeWithdrawal } from "./permissions.js";
import { isDemand } from "./terms.js";

export interface StatementDiff {
  changes: Change[];
  edits: Edit[];
  hunks: Hunk[];
}

/** What changed in the sentences. */
export function diffStatements(versions: Versions): StatementDiff {
  const { old, now } = versions;
  const { pairs, hunks, passages } = pairStatements(old.inventory.statements, now.inventory.statements);
  const edits = pairs.filter(({ before, after }) => before.text !== after.text).map((pair) => editOf(pair, versions));
  const attachmentOf = attachments(
    passages.map(({ added }) => added),
    versions,
  );
  const arrival = (it: Obligation): Change[] => judgeArrival(it, attachmentOf(it.statement), versions);

  const inEdits = edits.flatMap((edit) => {
    const { before, after } = edit;
    const judged = judgeEdit(edit);
    if (judged[0]?.level === "breaking") return judged;
    const inClauses = [
      ...surplus(after, before, edit.come).flatMap(arrival),
      ...surplus(before, after, edit.gone).flatMap((it) => judgeDeparture(it, after, versions)),
    ];
    return inClauses.length > 0 ? inClauses : judged;
  });
  const inHunks = hunks.flatMap((hunk) => {
    const place = hunk.added[0] ?? hunk.anchor ?? now.extension;
    return [
      ...obligationsIn(hunk.added, now).flatMap(arrival),
      ...obligationsIn(hunk.removed, old).flatMap((it) => judgeDeparture(it, place, versions)),
      ...(hunk.added.length > 0 ? [] : hunk.removed.flatMap((it) => judgeWithdrawal(it, place, versions))),
    ];
  });
  const changes = [...inEdits, ...inHunks];
  const failing = new Set(changes.filter(({ level }) => level === "breaking").map(placeKey));
  const unjudged = passages.filter(({ added }) => !added.some((it) => failing.has(placeKey(it))));
  const inPassages = unjudged.flatMap((passage) => judgePassage(passage, versions));
  return { changes: [...changes, ...inPassages, ...reordered(pairs, versions)], edits, hunks };
}

function judgeEdit(edit: Edit): Change[] {
  for (const rule of EDIT_RULES) {
    const judgement = rule.judge(edit);
    if (judgement) return [change(rule, edit.after, sentencePointer(edit.before.text, edit), judgement)];
  }
  return [];
}

/** A rewrite may move its words from one sentence to the next, so the passage is read as a whole too. */
function judgePassage({ removed, added }: Hunk, versions: Versions): Change[] {
  const areSaidIn = (version: Version, statements: Statement[]): boolean =>
    statements.every(({ terms }) => sayingTheSame(terms, version)?.share === 1);
  if (added.length === 0 || areSaidIn(versions.now, removed) || areSaidIn(versions.old, added)) return [];
  const [before, after] = [removed[0], added[0]];
  const isAdvice = [...removed, ...added].every(({ level }) => level !== null && !isMandatory(level));
  const isOnePair = removed.length + added.length === 2 && before?.level && after?.level;
  const passage = { before: removed, after: added };
  const judgement = (isAdvice || isOnePair ? undefined : reversal(passage)) ?? rewrite(passage, versions);
  if (!judgement || !before || !after) return [];
  return [
    change(behaviourChanged, after, sentencePointer(before.text, versions), { ...judgement, hint: KEEP_BEHAVIOUR }),
  ];
}

function obligationsIn(statements: Statement[], version: Version): Obligation[] {
  return statements.filter((it) => version.binds(it)).map((statement) => ({ statement, terms: statement.terms }));
}

/** If a sentence has more MUSTs than its counterpart, the clauses with the most words of their own. */
function surplus(statement: Statement, counterpart: Statement, own: Term[]): Obligation[] {
  const { terms } = statement;
  const count = terms.filter(isDemand).length - counterpart.terms.filter(isDemand).length;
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
