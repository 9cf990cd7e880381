import { SIDES } from "../../model/declarations.js";
import type { DeclaredBy, Extension, Fallback } from "../../model/extension.js";
import { type Fact, factsOf } from "../facts.js";
import { FALLBACK_PLACES } from "../handshake/facts.js";
import { isWrittenOut, stated, strongestFirst } from "./precedence.js";

export { resolveSettings } from "./settings.js";

export function resolveHandshake(facts: Fact[]): Pick<Extension, "declaredBy" | "requires" | "fallback" | "examples"> {
  // The declared form says all that there is to say, so the prose around its blocks adds nothing.
  const isDeclared = facts.some(({ kind }) => kind === "all-methods");
  const counted = isDeclared ? facts.filter(isWrittenOut) : facts;
  return {
    declaredBy: stated(strongestFirst(factsOf(facts, "declared-by")), "declaredBy") ?? declarersIn(counted),
    requires: requiredIn(counted),
    fallback: fallbackFrom(facts),
    examples: factsOf(facts, "settings-example").map(({ side, settings, span: { file, line } }) => ({
      ...{ side, settings },
      ...{ file, line },
    })),
  };
}

/**
 * A plugin may refuse a peer that should have declared the extension and didn't. So where a spec has one side declare
 * it and is silent on the other, that one needn't. A spec that is silent on both follows SEP-2133, where both do.
 */
function declarersIn(facts: Fact[]): DeclaredBy {
  const all = factsOf(facts, "declarer");
  const affirmed = all.filter(({ isDenied }) => !isDenied);
  const denied = new Set(all.flatMap(({ sides, isDenied }) => (isDenied ? sides : [])));
  const described = [...factsOf(facts, "setting"), ...factsOf(facts, "settings").filter(({ body }) => body !== null)];
  const withSettings = described.flatMap(({ sides = SIDES, account }) => (account === undefined ? sides : []));
  const declaring = new Set(affirmed.length > 0 ? [...affirmed.flatMap(({ sides }) => sides), ...withSettings] : SIDES);
  // "No negotiation is needed" may be said of some feature, so it gives way to a side that is shown declaring.
  const isExcused = (side: string): boolean =>
    all.some(({ sides, isDenied }) => isDenied && sides.length === 1 && sides[0] === side) ||
    (affirmed.length === 0 && denied.size === SIDES.length);
  const [first, second] = SIDES.filter((side) => declaring.has(side) && !isExcused(side));
  return second ? "both" : (first ?? "none");
}

/** A list that the author wrote out is whole. In prose, each sentence adds to it. */
function requiredIn(all: Fact[]): string[] {
  const facts = strongestFirst(factsOf(all, "requires"));
  return facts.find(isWrittenOut)?.ids ?? [...new Set(facts.flatMap(({ ids }) => ids))];
}

function fallbackFrom(all: Fact[]): Fallback | null {
  const given = factsOf(all, "fallback");
  const inProse = FALLBACK_PLACES.flatMap((place) => given.filter(({ under }) => under === place));
  const facts = [...strongestFirst(given.filter(isWrittenOut)), ...inProse.slice(0, 1)];
  const documenting = facts.findLast(({ isDefault }) => !isDefault);
  if (!documenting) return null;
  const { file, line } = documenting.span;
  return { mode: stated(facts, "mode") ?? "core", notes: stated(facts, "notes") ?? "", file, line };
}
