import { isItem, onAnyMethod } from "../../core/meta.js";
import { groupBy } from "../../model/collections.js";
import { type Carrier, type MetaKey, PARTS } from "../../model/declarations.js";
import { type Fact, factsOf, type MetaFact } from "../facts.js";
import { withNamesakeValues } from "./namesakes.js";
import { passingLast } from "./ownership/evidence.js";
import { inDocumentOrder, isWrittenOut, placed, type Ranked, rankedBy, stated, statedShape } from "./precedence.js";

export function resolveMeta(facts: Fact[]): MetaKey[] {
  const keys = withNamesakeValues(factsOf(facts, "meta"), facts);
  return inDocumentOrder(rankedBy(keys, ({ key }) => key).flatMap(usesOfKey));
}

/** One declaration for each shape that the key has, with the carriers on which it has that shape. */
function usesOfKey(all: Ranked<MetaFact>): MetaKey[] {
  const carriers = carriersOf(all);
  if (carriers.length === 0) return [metaKey(all, [])];

  const shaping = all.filter(({ body }) => body !== undefined);
  const byBody = groupBy(carriers, (carrier) => shaping.find(speaksOf([carrier]))?.body);
  return [...byBody.values()].map((on) => metaKey(all.filter(speaksOf(on)) as Ranked<MetaFact>, on));
}

/** Tells whether a fact is about any of these carriers. */
function speaksOf(carriers: Carrier[]): (fact: MetaFact) => boolean {
  const exact = new Set(carriers);
  const wildcards = new Set(carriers.map(onAnyMethod));
  const isAmong = (carrier: Carrier): boolean =>
    exact.has(carrier) || exact.has(onAnyMethod(carrier)) || wildcards.has(carrier);
  return ({ on }) => on.length === 0 || on.some(isAmong);
}

function carriersOf(all: Ranked<MetaFact>): Carrier[] {
  const [strongest] = all;
  // Where the author lists the carriers, prose adds none.
  if (isWrittenOut(strongest) && strongest.on.length > 0) {
    return [...new Set(all.flatMap(({ authority, on }) => (authority === strongest.authority ? on : [])))];
  }
  // A table that matches an example says where its shape holds, and adds no carrier to the example's.
  const placing = all.filter(({ evidence }) => evidence !== "named");
  const carriers = new Set(placing.flatMap(({ on }) => on));
  if ([...carriers].some(isItem)) for (const carrier of all.flatMap(({ alsoOn = [] }) => alsoOn)) carriers.add(carrier);
  for (const part of PARTS) {
    const any: Carrier = `${part}:*`;
    const isOnPart = (carrier: Carrier): boolean => carrier.startsWith(`${part}:`);
    const facts = placing.filter(({ on }) => on.some(isOnPart));
    // "On the request" means the methods that the text names elsewhere. An example only shows one of them.
    const inText = facts.filter(({ evidence }) => evidence !== "shown");
    const exact = (inText.length > 0 ? inText : facts).filter(({ isVague }) => !isVague);
    const isOnAny = exact.length === 0 || exact.some(({ on }) => on.includes(any));
    for (const carrier of carriers) if (isOnPart(carrier) && (carrier === any) !== isOnAny) carriers.delete(carrier);
  }
  return [...carriers].sort();
}

function metaKey(all: Ranked<MetaFact>, on: Carrier[]): MetaKey {
  const [{ key }] = all;
  const facts = all.filter(({ alsoOn }) => !alsoOn) as Ranked<MetaFact>;
  return {
    key,
    on,
    description: stated(facts, "description"),
    shape: statedShape(facts, "body"),
    ...placed(passingLast(facts)),
  };
}
