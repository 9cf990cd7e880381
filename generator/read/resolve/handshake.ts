import { SIDES, type Side } from "../../model/declarations.js";
import type { DeclaredBy, Extension, Fallback } from "../../model/extension.js";
import { type Fact, factsOf } from "../facts.js";
import { FALLBACK_PLACES } from "../handshake/facts.js";
import { isWrittenOut, stated, strongestFirst } from "./precedence.js";

export function resolveHandshake(facts: Fact[]): Pick<Extension, "declaredBy" | "requires" | "fallback" | "examples"> {
  // The declared form says all that there is to say, so the prose around its blocks adds nothing.
  const isDeclared = facts.some(({ kind }) => kind === "all-methods");
  const counted = isDeclared ? facts.filter(isWrittenOut) : facts;
  return {
    declaredBy: stated(strongestFirst(factsOf(facts, "declared-by")), "declaredBy") ?? declarersIn(counted),
    requires: requiredIn(counted),
    fallback: fallbackFrom(facts),
    examples: factsOf(facts, "settings-example").map(({ side, settings, span: { file, line } }) => ({
      side,
      settings,
      file,
      line,
    })),
  };
}

/**
 * A plugin may refuse a peer that should have declared the extension and didn't. So where a spec has one side declare
 * it and is silent on the other, that one needn't. A spec that is silent on both follows SEP-2133, where both do.
 */
function declarersIn(facts: Fact[]): DeclaredBy {
  const all = factsOf(facts, "declarer");
  const affirmed = all.filter(({ isDenied }) => !isDenied).flatMap(({ sides }) => sides);
  // "No negotiation is needed" may be said of some feature, so it gives way to a side that is shown declaring.
  const denials = all.filter(({ isDenied, sides }) => isDenied && (sides.length === 1 || affirmed.length === 0));
  const excused = new Set(denials.flatMap(({ sides }) => sides));
  const declaring = affirmed.length > 0 ? [...affirmed, ...sidesWithSettings(facts)] : SIDES;
  const [first, second] = SIDES.filter((side) => declaring.includes(side) && !excused.has(side));
  return second ? "both" : (first ?? "none");
}

/** A source file's type for both sides is no sign that both declare, so only the documents count. */
function sidesWithSettings(facts: Fact[]): Side[] {
  const described = [...factsOf(facts, "setting"), ...factsOf(facts, "settings").filter(({ body }) => body !== null)];
  return described.flatMap(({ sides = SIDES, account = "documents" }) => (account === "documents" ? sides : []));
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
