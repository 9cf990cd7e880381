import type { Sense, Statement, Term } from "../../../model/requirement.js";
import { echoCauses } from "../findings/causes.js";
import type { Judgement } from "../findings/change.js";
import { DOUBT, passagesSideBySide } from "../findings/phrases.js";
import type { Pair } from "../matching/pair.js";
import { sayingTheSame } from "../sentences/coverage.js";
import { newNamesIn } from "../sentences/features.js";
import { absentFrom, hasSense, isContent, wordCount } from "../sentences/terms.js";
import type { Versions } from "../versions/versions.js";

/** A longer run of changed sentences is an editorial pass. */
const SHORT_PASSAGE = 3;
/** A rewording keeps more of its words than this. */
const SHARE_KEPT = 0.65;
/** One word for another is mostly a synonym. */
const FEWEST_WORDS = 2;
const OF_BEHAVIOUR: Sense[] = ["permits", "refuses", "defaults", "orders", "obliges", "travels"];

/** A few plain sentences about the wire gave way to others with little of their substance. */
export function rewrite(passage: Pair<Statement[]>, versions: Versions): Judgement | undefined {
  const { before, after } = passage;
  if (before.length > SHORT_PASSAGE || after.length > SHORT_PASSAGE) return undefined;
  const come = absentFrom(contentOf(before), contentOf(after));
  if (wordCount(come) < FEWEST_WORDS || newNamesIn(come, versions).length > 0) return undefined;
  // An explanation that is cut short loses words too, so only a name tells then.
  const isAbridged = 2 * contentOf(after).length < contentOf(before).length;
  const isOfWire = (it: Statement): boolean =>
    it.names.some((name) => versions.old.has(name)) || (!isAbridged && describesBehaviour(it));
  const replaced = before.find((it) => (it.level ?? "MAY") === "MAY" && isOfWire(it) && isLost(it, after, versions));
  return (
    replaced && {
      message: `It seems to say something else: ${passagesSideBySide(passage)} ${DOUBT}`,
      causes: echoCauses(replaced, versions),
    }
  );
}

function contentOf(statements: Statement[]): Term[] {
  return statements.flatMap(({ terms }) => terms.filter(isContent));
}

/** A caption or a lead-in is no whole sentence, and describes nothing. */
function describesBehaviour({ text, terms }: Statement): boolean {
  return text.endsWith(".") && (hasSense(terms, ...OF_BEHAVIOUR) || terms.some(({ choice }) => choice));
}

/** Whether much of a sentence is neither in what took its place nor moved elsewhere. */
function isLost(statement: Statement, successors: Statement[], { old, now }: Versions): boolean {
  const was = contentOf([statement]);
  const gone = absentFrom(contentOf(successors), was);
  if (wordCount(gone) < FEWEST_WORDS || 1 - gone.length / was.length >= SHARE_KEPT) return false;
  const isNewElsewhere = (it: Statement): boolean => !old.says(it) && !successors.includes(it);
  return sayingTheSame(was, now)?.share !== 1 && !sayingTheSame(was, now, isNewElsewhere);
}
