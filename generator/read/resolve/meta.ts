import { groupBy } from "../../model/collections.js";
import type { Carrier, MetaKey } from "../../model/declarations.js";
import { type Fact, factsOf, type MetaFact } from "../facts.js";
import { inDocumentOrder, isWrittenOut, placed, type Ranked, rankedBy, stated, statedShape } from "./precedence.js";

export function resolveMeta(facts: Fact[]): MetaKey[] {
  return inDocumentOrder(rankedBy(factsOf(facts, "meta"), ({ key }) => key).flatMap(usesOfKey));
}

/** One declaration for each shape that the key has, with the carriers on which it has that shape. */
function usesOfKey(all: Ranked<MetaFact>): MetaKey[] {
  const [strongest] = all;
  // Where the author lists the carriers, prose adds none.
  const listing = isWrittenOut(strongest) && strongest.on.length > 0;
  const placing = listing ? all.filter(({ authority }) => authority === strongest.authority) : all;
  const carriers = [...new Set(placing.flatMap(({ on }) => on))];
  if (carriers.length === 0) return [metaKey(all, [])];

  const factsFor = (on: Carrier[]): Ranked<MetaFact> =>
    all.filter((fact) => fact.on.length === 0 || fact.on.some((it) => on.includes(it))) as Ranked<MetaFact>;
  const byBody = groupBy(carriers, (carrier) => stated(factsFor([carrier]), "body"));
  return [...byBody.values()].map((on) => metaKey(factsFor(on), on));
}

function metaKey(facts: Ranked<MetaFact>, on: Carrier[]): MetaKey {
  const [{ key }] = facts;
  return { key, on, description: stated(facts, "description"), shape: statedShape(facts, "body"), ...placed(facts) };
}
