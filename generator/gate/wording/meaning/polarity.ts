import { isMandatory, type Statement, type Term } from "../../../model/requirement.js";
import { cause } from "../findings/causes.js";
import type { Judgement } from "../findings/change.js";
import { DOUBT, passagesSideBySide } from "../findings/phrases.js";
import type { Pair } from "../matching/pair.js";
import type { Edit } from "../sentences/edit.js";
import { absentFrom, areAlternatives, areOpposites, hasSense, isContent, vocabularyOf } from "../sentences/terms.js";
import type { Version } from "../versions/version.js";

/** A longer passage may well both allow and refuse something. */
const SHORT_PASSAGE = 4;

const REACH_OF_DENIAL = 3;

interface Words {
  was: Term[];
  is: Term[];
  gone: Term[];
  come: Term[];
}

/** A passage gave way to one that says the opposite, however it is worded. */
export function reversal({ before, after }: Pair<Statement[]>): Judgement | undefined {
  if ([before, after].some(({ length }) => length === 0 || length > SHORT_PASSAGE)) return undefined;
  const [was = [], is = []] = [before, after].map((it) =>
    it.flatMap(({ terms }) => terms.filter(({ isIllustrative }) => !isIllustrative)),
  );
  const forward = { was, is, gone: absentFrom(is, was), come: absentFrom(was, is) };
  const backward = { was: is, is: was, gone: forward.come, come: forward.gone };
  const turns: [boolean, string][] = [
    [comesToRefuse(forward), "What was allowed seems to be refused"],
    [comesToRefuse(backward) && allows(forward.come), "What was refused seems to be allowed"],
    [comesToOblige(forward) || comesToRestrict(forward), "What was optional seems to be required"],
    [comesToOblige(backward), "What was required seems to be optional"],
    [comesToDeny(forward) || comesToDeny(backward), "It seems to say the opposite"],
  ];
  const [, turn] = turns.find(([isSo]) => isSo) ?? [];
  if (turn === undefined) return undefined;
  const causes = after.flatMap(({ subject }) => (subject === null ? [] : cause.presence(subject)));
  return { message: `${turn}: ${passagesSideBySide({ before, after })} ${DOUBT}`, causes };
}

/** The two sentences, each with the changed ones beside it that have words which it lacks and the other has. */
export function withSplitParts({ before, after, gone, come, old, now }: Edit): Pair<Statement[]> {
  const parts = (statement: Statement, lacking: Term[], version: Version, other: Version): Statement[] => {
    const held = (it: Statement): number => lacking.filter(({ key }) => vocabularyOf(it).has(key)).length;
    return version
      .around(statement, 1)
      .filter((it) => it === statement || (!other.says(it) && 2 * held(it) > lacking.length));
  };
  return { before: parts(before, come, old, now), after: parts(after, gone, now, old) };
}

function allows(terms: Term[]): boolean {
  return hasSense(terms, "permits", "frees") || terms.some(({ key }) => key === "MAY");
}

function comesToRefuse({ was, gone, come }: Words): boolean {
  const isFirstRefusal = !hasSense(was, "refuses") && gone.some(isContent);
  return (
    hasSense(come, "refuses") &&
    !hasSense(come, "permits") &&
    !hasSense(gone, "refuses") &&
    (allows(gone) || isFirstRefusal)
  );
}

function comesToOblige({ was, gone, come }: Words): boolean {
  const obliges = (terms: Term[]): boolean => hasSense(terms, "obliges") || terms.some(({ key }) => isMandatory(key));
  const frees = (terms: Term[]): boolean =>
    hasSense(terms, "frees") || terms.some(({ kind, key }) => kind === "keyword" && !isMandatory(key));
  // "MAY only" and "MUST omit" are neither.
  const isHedged =
    hasSense([...gone, ...come], "restriction", "negation") ||
    obliges(was.filter((it) => !gone.includes(it)).filter(({ kind }) => kind !== "keyword"));
  return frees(gone) && !obliges(gone) && obliges(come) && !frees(come) && !isHedged;
}

/** "can be anywhere" became "only here". */
function comesToRestrict({ was, is, gone, come }: Words): boolean {
  const isFree = (terms: Term[]): boolean => hasSense(terms, "frees") || terms.some(({ key }) => key === "MAY");
  return (
    isFree(gone) &&
    !isFree(is) &&
    hasSense(come, "restriction") &&
    !hasSense(was, "restriction", "condition", "negation")
  );
}

/** A word that was affirmed is now denied, and no "unless" or opposite makes up for that. */
function comesToDeny({ was, is, gone, come }: Words): boolean {
  const denials = (terms: Term[]): number => terms.filter(isDenial).length;
  if (denials(is) <= denials(was) || hasSense([...gone, ...come], "restriction")) return false;
  const hasOpposite = gone.some((a) => come.some((b) => areOpposites(a, b)));
  const [deniedBefore, denied] = [deniedIn(was), deniedIn(is)];
  const affirmed = was.filter((it) => isContent(it) && !deniedBefore.some(({ key }) => key === it.key));
  const isStillAffirmed = (key: string): boolean => is.some((it) => it.key === key && !denied.includes(it));
  const isTurned = (term: Term): boolean => affirmed.some((it) => it.key === term.key && !isStillAffirmed(it.key));
  // "is replaced" is hardly what "is not merged" says, but "is absent" is what "is not present" does.
  const isOtherUpdate = (term: Term): boolean =>
    term.choice?.among === "update" && gone.some((it) => areAlternatives(it, term));
  return !hasOpposite && denied.some((term) => isTurned(term) || isOtherUpdate(term));
}

function isDenial({ kind, key, sense }: Term): boolean {
  return sense === "negation" || (kind === "keyword" && key.endsWith("NOT"));
}

/** The word after each negation. In "accepts no values" it is the verb that is denied. */
function deniedIn(terms: Term[]): Term[] {
  return terms.flatMap((term, index) => {
    if (!isDenial(term)) return [];
    const [previous, ...next] = [terms[index - 1], ...terms.slice(index + 1, index + 1 + REACH_OF_DENIAL)];
    const deniesVerb =
      term.text === "no" && next[0]?.text !== "longer" && previous !== undefined && previous.sense !== "filler";
    const denied = deniesVerb ? previous : next.find((it) => it && isContent(it) && it.text !== "longer");
    return denied && isContent(denied) ? denied : [];
  });
}
