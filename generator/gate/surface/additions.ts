import { type Addition, additionKey } from "../../model/declarations.js";
import type { Change } from "../edits.js";
import { change, match, type Versions } from "./change.js";
import { readingChanged } from "./rules/reading-changed.js";
import { resultTypeAdded } from "./rules/result-type-added.js";
import { resultTypeRemoved } from "./rules/result-type-removed.js";
import { diffMessage } from "./shapes.js";

/** Compares what the extension adds to core messages. */
export function diffAdditions({ before, after, home }: Versions): Change[] {
  const additions = match(before.additions, after.additions, additionKey, isSameResult);
  const oldResultTypes = new Set(before.additions.map(({ resultType }) => resultType));
  const gone = (old: Addition, now?: Addition): Change[] => {
    const { method, resultType } = old;
    if (resultType === null) return diffMessage(old.shape, null, additionKey(old), home);
    const fate = now ? `is now called "${now.resultType}"` : "was removed";
    const message = `The result type "${resultType}" of ${method} ${fate}.`;
    return [
      change(resultTypeRemoved, resultType, now ?? home, message, { subject: `result=${method}`, lost: resultType }),
    ];
  };
  const come = (now: Addition): Change[] => {
    const { method, resultType, shape } = now;
    if (resultType === null) return diffMessage(null, shape, additionKey(now), now);
    // Prose may only have come to name one more method for a result type that it already had.
    const rule = oldResultTypes.has(resultType) && !shape?.isExact ? readingChanged : resultTypeAdded;
    const message = `${method} may now answer with the result type "${resultType}".`;
    return [change(rule, resultType, now, message, { subject: `result=${method}` })];
  };
  return [
    ...additions.kept.flatMap(([old, now]) => diffMessage(old.shape, now.shape, additionKey(now), now)),
    ...additions.renamed.flatMap(([old, now]) => gone(old, now)),
    ...additions.removed.flatMap((old) => gone(old)),
    ...additions.added.flatMap(come),
  ];
}

function isSameResult(old: Addition, now: Addition): boolean {
  return old.method === now.method && old.resultType !== null && now.resultType !== null;
}
