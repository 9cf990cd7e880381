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
const OF_BEHAVIOUR: Sense[] = ["permits", "refuses", "defaults", "orders", "obliges"];

/** A few plain sentences about the wire gave way to others with little of their substance. */
export function rewrite({ before, after }: Pair<Statement[]>, versions: Versions): Judgement | undefined {
  if (before.length > SHORT_PASSAGE || after.length > SHORT_PASSAGE) return undefined;
  const contentOf = (statements: Statement[]): Term[] => statements.flatMap(({ terms }) => terms.filter(isContent));
  const come = absentFrom(contentOf(before), contentOf(after));
  if (wordCount(come) < FEWEST_WORDS || newNamesIn(come, versions).length > 0) return undefined;
  const { old, now } = versions;
  const isAbridged = 2 * contentOf(after).length < contentOf(before).length;
  const replaced = before.find((statement) => {
    const was = contentOf([statement]);
    const gone = absentFrom(contentOf(after), was);
    const isOfWire = statement.names.some((it) => old.has(it)) || (hasSense(gone, ...OF_BEHAVIOUR) && !isAbridged);
    const isLost = wordCount(gone) >= FEWEST_WORDS && 1 - gone.length / was.length < SHARE_KEPT;
    const isMoved = (): boolean =>
      sayingTheSame(was, now)?.share === 1 ||
      sayingTheSame(was, now, (it) => !old.says(it) && !after.includes(it)) !== undefined;
    return (statement.level ?? "MAY") === "MAY" && isOfWire && isLost && !isMoved();
  });
  return (
    replaced && {
      message: `It seems to say something else: ${passagesSideBySide({ before, after })} ${DOUBT}`,
      causes: echoCauses(replaced, versions),
    }
  );
}
