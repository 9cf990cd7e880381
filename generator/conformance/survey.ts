import { identifierProblem } from "../model/identifier.js";
import { isJsonObject, type Json, type JsonObject } from "../model/json.js";
import type { Era } from "./protocol.js";
import { advertisementOf, demandsOf, exchangesOf, isRefusal, keysOf, type Visit } from "./visit.js";

/** What a server did in one era. */
export interface Survey {
  era: Era;
  /** A client without extensions. */
  plain: Visit;
  /** A client with every extension that the server advertises or asks for, or that a spec describes. */
  capable: Visit;
  /** For each advertised extension that has a spec: a visit that shows what a client without it gets. */
  without: Map<string, Visit>;
}

export interface Surveyor {
  visit(declared: JsonObject): Promise<Visit>;
  /** Valid client settings for each extension that has a spec. */
  known: Map<string, JsonObject>;
}

/** A server may name one missing extension at a time. */
const MAX_ROUNDS = 8;

/** Visits the server as often as it takes to see it both with and without each extension. */
export async function survey(era: Era, surveyor: Surveyor): Promise<Survey> {
  const { known } = surveyor;
  const declaring = (ids: string[]): Promise<Visit> =>
    surveyor.visit(Object.fromEntries(ids.map((id) => [id, known.get(id) ?? {}])));

  const plain = await declaring([]);
  let capable = plain;
  for (let round = 0; round < MAX_ROUNDS && !capable.opening.failure; round++) {
    const declared = keysOf(capable.declared);
    const named = [...keysOf(advertisementOf(capable)), ...demandsOf(capable)].filter((id) => !identifierProblem(id));
    const wanted = new Set([...declared, ...known.keys(), ...named]);
    if (wanted.size === declared.length) break;
    capable = await declaring([...wanted]);
  }

  // A refusal for the lack of one extension says nothing about the others.
  const isConclusive = (id: string): boolean => !exchangesOf(plain).some(isRefusal) || demandsOf(plain).includes(id);
  const without = new Map<string, Visit>();
  for (const id of keysOf(advertisementOf(capable)).filter((id) => known.has(id))) {
    const others = keysOf(capable.declared).filter((other) => other !== id);
    without.set(id, isConclusive(id) || others.length === 0 ? plain : await declaring(others));
  }
  return { era, plain, capable, without };
}

export function visitsOf({ plain, capable, without }: Survey): Visit[] {
  return [...new Set([plain, capable, ...without.values()])];
}

/** Whether the server speaks this era at all. */
export function speaksEra(survey: Survey): boolean {
  return visitsOf(survey).some(({ opening }) => isJsonObject(opening.result?.capabilities) || isRefusal(opening));
}

/** Each identifier and settings value that the server sent to any of the clients. */
export function advertisedIn(survey: Survey): [id: string, settings: Json][] {
  return visitsOf(survey).map(advertisementOf).filter(isJsonObject).flatMap(Object.entries);
}
