import type { UnreadBlock } from "../../../model/requirement.js";
import { Pairing } from "../matching/pair.js";
import { wireTextChanged } from "../rules/wire-text-changed.js";
import type { Version } from "../versions/version.js";
import type { Versions } from "../versions/versions.js";
import { type Change, change } from "./change.js";

/** Two blocks with this share of their lines in common are one that was edited. */
const LEAST_SIMILARITY = 0.4;

/** The blocks that no rule reads and that were edited. One that comes or goes whole mostly illustrates. */
export function editedUnread({ old, now }: Versions, areOfTypes = false): Change[] {
  const blocksOf = ({ inventory }: Version): UnreadBlock[] =>
    inventory.unread.filter(({ isOfTypes = false }) => isOfTypes === areOfTypes);
  const pairing = new Pairing(blocksOf(old), blocksOf(now)).byKey((it) => String([...hashesOf(it)]));
  const unchanged = pairing.pairs.length;
  return pairing
    .bySimilarity(hashesOf, LEAST_SIMILARITY)
    .pairs.slice(unchanged)
    .flatMap(({ before, after }) => {
      const known = hashesOf(before);
      const { line = 1 } = after.lines.find(({ hash }) => !known.has(String(hash))) ?? after.lines[0] ?? {};
      const message = "This block changed, and no rule reads what it says.";
      return change(wireTextChanged, { file: after.file, line }, "", { message });
    });
}

function hashesOf({ lines }: UnreadBlock): Set<string> {
  return new Set(lines.map(({ hash }) => String(hash)));
}
