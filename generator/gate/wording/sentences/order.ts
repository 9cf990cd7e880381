import type { Statement } from "../../../model/requirement.js";
import { type Change, change, sentencePointer } from "../findings/change.js";
import { quoted } from "../findings/phrases.js";
import type { Pair } from "../matching/pair.js";
import { behaviourChanged } from "../rules/behaviour-changed.js";
import type { Versions } from "../versions/versions.js";
import { hasSense } from "./terms.js";

const LONGEST_LIST = 20;

/** The lists whose items changed places, though the sentence before them says that their order counts. */
export function reordered(pairs: Pair<Statement>[], versions: Versions): Change[] {
  const { old, now } = versions;
  const predecessors = new Map(pairs.map(({ before, after }) => [after, before]));
  return pairs.flatMap(({ before, after }) => {
    if (!after.text.endsWith(":") || !hasSense(after.terms, "orders")) return [];
    const was = old.following(before, LONGEST_LIST);
    const items = now.following(after, LONGEST_LIST).filter(({ section }) => section.line === after.section.line);
    const ranks = items.map((item) => was.indexOf(predecessors.get(item) as Statement)).filter((rank) => rank >= 0);
    if (ranks.every((rank, index) => rank >= (ranks[index - 1] ?? 0))) return [];
    const message = `The items after ${quoted(after)} are in another order.`;
    return change(behaviourChanged, after, sentencePointer(before.text, versions), {
      message,
      hint: "Keep the order.",
    });
  });
}
