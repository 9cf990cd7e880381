import type { Statement, Term } from "../../model/requirement.js";
import { isMandatory } from "../../model/requirement.js";
import { cause, contentCauses } from "./causes.js";
import type { Judgement } from "./change.js";
import type { Edit } from "./edit.js";
import { newNamesIn } from "./features.js";
import { quoted, sideBySide } from "./phrases.js";
import { absentFrom, areAlternatives, areOpposites, hasSense, isValue } from "./terms.js";

// The ways in which a sentence comes to describe other behaviour, though it has the same names and values.

const HINT = "Keep the old behaviour, and let a new optional setting select the new one.";
const DOUBT = "Only a person can tell whether the behaviour is the same.";
/** A choice is taken at its word if it stands among this many changed terms, or fewer. */
const SHORT_RUN = 3;
/** A longer passage may well both allow and refuse something. */
const SHORT_PASSAGE = 3;

/** "ascending" became "descending", "signed" "unsigned", or "`a` or `b`" "`a` and `b`". */
export function otherChoice(edit: Edit): Judgement | undefined {
  const { runs, gone, come, after } = edit;
  if (!edit.isClose || edit.keywords.length > 0) return undefined;
  const candidates = (terms: Term[]): Term[] =>
    terms.length > SHORT_RUN ? [] : terms.filter((it) => !it.isIllustrative);
  for (const run of runs) {
    const joinsValues = after.level === "MUST" && [run.previous, run.next].every((it) => it && isValue(it));
    const excludes = (a: Term, b: Term): boolean =>
      areAlternatives(a, b) || areOpposites(a, b) || (joinsValues && String([a.key, b.key].sort()) === "and,or");
    for (const from of candidates(run.from)) {
      const to = candidates(run.to).find((it) => excludes(from, it) && (gone.includes(from) || come.includes(it)));
      if (!to) continue;
      const causes = [cause.swap(from.key, to.key), ...contentCauses(edit.before, edit)];
      return { message: `"${from.text}" became "${to.text}": ${quoted(after)}`, hint: HINT, causes };
    }
  }
  return undefined;
}

/** A "not" came or went, and no other word makes up for it. */
export function negated(edit: Edit): Judgement | undefined {
  const changed = edit.runs.flatMap(({ from, to }) => [...from, ...to]).filter(({ isIllustrative }) => !isIllustrative);
  const others = changed.filter(({ sense }) => sense !== "negation");
  const isAlone =
    others.length === 0 ||
    (others.length === 1 &&
      edit.runs.length === 1 &&
      others[0]?.kind === "word" &&
      !others[0].sense &&
      edit.gone.length === 1 &&
      edit.come.length === 1);
  const isNegated = changed.length - others.length === 1 && isAlone && edit.keywords.length === 0;
  return isNegated ? { message: `It now says the opposite: ${sideBySide(edit)}`, hint: HINT } : undefined;
}

/** "may" became "must", or "required" "optional", in whatever letter case. */
export function otherForce(edit: Edit): Judgement | undefined {
  const forceOf = (terms: Term[]): boolean | undefined => {
    const obliges = hasSense(terms, "obliges") || terms.some(({ kind, key }) => kind === "keyword" && isMandatory(key));
    const frees = hasSense(terms, "frees") || terms.some(({ kind, key }) => kind === "keyword" && !isMandatory(key));
    return obliges === frees ? undefined : obliges;
  };
  const isTurned = edit.runs.some(({ from, to }) => {
    const [was, is] = [forceOf(from), forceOf(to)];
    return was !== undefined && is !== undefined && was !== is && Math.max(from.length, to.length) <= SHORT_RUN;
  });
  if (!isTurned || !edit.isClose) return undefined;
  return {
    message: `What is required changed: ${sideBySide(edit)}`,
    hint: HINT,
    causes: edit.after.subject === null ? [] : [cause.presence(edit.after.subject)],
  };
}

/** The duty moved to another of the spec's parties. A party that only has a new name is no other. */
export function otherActor(edit: Edit): Judgement | undefined {
  const { before, after, old, now, isClose } = edit;
  const [from, to] = [before.actor, after.actor];
  if (!isClose || from === null || to === null || from === to || !isMandatory(after.level)) return undefined;
  if (!old.areParties(from, to) || !now.areParties(from, to)) return undefined;
  return { message: `The duty of the ${from} is now that of the ${to}: ${quoted(after)}`, hint: HINT };
}

/** A MUST gained or lost an exception or a limit. */
export function otherScope(edit: Edit): Judgement | undefined {
  const { before, after, gone, come } = edit;
  if (!isMandatory(before.level) || !isMandatory(after.level) || edit.keywords.length > 0) return undefined;
  const isRestricted =
    hasSense(gone, "restriction") !== hasSense(come, "restriction") && !hasSense([...gone, ...come], "negation");
  const isBounded =
    hasSense(come, "bounds") && come.some(({ kind, isIllustrative }) => kind === "amount" && !isIllustrative);
  if (!(isRestricted || isBounded) || newNamesIn(come, edit).length > 0) return undefined;
  return { message: `The requirement has another scope: ${sideBySide(edit)} ${DOUBT}`, hint: HINT };
}

/** A passage that allowed something gave way to one that refuses, or the reverse. */
export function reversal(removed: Statement[], added: Statement[]): Judgement | undefined {
  if ([removed, added].some(({ length }) => length === 0 || length > SHORT_PASSAGE)) return undefined;
  const [was, is] = [removed.flatMap(({ terms }) => terms), added.flatMap(({ terms }) => terms)];
  const [gone, come] = [absentFrom(is, was), absentFrom(was, is)];
  const allows = (terms: Term[]): boolean =>
    hasSense(terms, "permits", "frees") || terms.some(({ key }) => key === "MAY");
  const turns = (from: Term[], to: Term[]): boolean =>
    allows(from) && !hasSense(from, "refuses") && hasSense(to, "refuses") && !hasSense(to, "permits");
  if (!turns(gone, come) && !turns(come, gone)) return undefined;
  const joined = (statements: Statement[]) => ({ text: statements.map(({ text }) => text).join(" ") });
  const message = `What was ${turns(gone, come) ? "allowed seems to be refused" : "refused seems to be allowed"}: ${sideBySide({ before: joined(removed), after: joined(added) })} ${DOUBT}`;
  return { message, hint: HINT };
}
