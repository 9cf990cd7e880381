import { diffExtension } from "../gate/extension.js";
import { counterpartOf, headOf, isDraft } from "../model/editions.js";
import type { Extension } from "../model/extension.js";

/** An edition that takes the next identifier. With `old`, the baseline's version of it is put back beside it. */
export interface Mover {
  edited: Extension;
  old?: Extension | undefined;
}

/**
 * The editions of one identifier that move. Those that break do, so that a fix elsewhere stays where it was made.
 * If none breaks, the meaning may have changed all the same, and every edited one moves.
 */
export function moversAmong(
  editions: Extension[],
  oldEditions: Extension[],
  shipped: string | undefined,
  isEdited: (edited: Extension, old: Extension) => boolean,
): Mover[] {
  const oldHead = headOf(oldEditions);
  const keeper = counterpartOf(oldHead, editions) ?? headOf(editions);
  const candidates = editions.map((edited) => {
    const old = edited === keeper ? oldHead : counterpartOf(edited, oldEditions);
    // A new revision, or a draft that doesn't ship, has no users under the old identifier.
    const isPublished = edited === keeper || !isDraft(edited) || shipped === "draft";
    return { edited, old: isPublished ? old : undefined, isChanged: !old || isEdited(edited, old) };
  });
  const breaks = ({ edited, old = oldHead }: Mover): boolean =>
    diffExtension(old, edited).some(({ level }) => level === "breaking");
  const changed = candidates.filter(({ isChanged }) => isChanged);
  const choices = [changed.filter(breaks), changed, candidates.filter(({ old }) => !old)];
  return choices.find((movers) => movers.length > 0) ?? [];
}
