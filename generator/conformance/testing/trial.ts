import type { TestConfig } from "../../model/config.js";
import type { Extension } from "../../model/extension.js";
import type { Json, JsonObject } from "../../model/json.js";
import type { Place } from "../../model/place.js";
import type { Dialer } from "../client.js";
import type { Era } from "../protocol.js";
import { type Subject, subjectsOf } from "../subjects.js";
import type { Visit } from "../visit.js";
import type { KnownValues } from "./known.js";
import type { Fault, Ledger } from "./ledger.js";

/** The test of some extensions in one era. No two of them are versions of one extension. */
export interface Trial {
  era: Era;
  specs: [Extension, ...Extension[]];
  /** What the client declares to have them all. */
  declared: JsonObject;
  /** What the server advertised to that client. */
  advertised: Record<string, Json>;
  /** The lists that it was given. */
  lists: Visit["lists"];
  config: TestConfig;
  seed: number;
  dialer: Dialer;
  known: KnownValues;
  ledger: Ledger;
}

/** Where a fault belongs that no particular line of a shape accounts for. */
export type About = Pick<Fault, "spec" | "place" | "subject">;

export function aboutMethod({ spec, method }: Subject): About {
  return { spec, place: method, subject: method.name };
}

/** A core request belongs to a spec that adds to it, or else to the first. */
export function aboutRequest(trial: Trial, name: string): About {
  const own = subjectsOf(trial).find(({ method }) => method.name === name);
  if (own) return aboutMethod(own);
  const additionOf = (spec: Extension): Place | undefined => spec.additions.find(({ method }) => method === name);
  const spec = trial.specs.find(additionOf) ?? trial.specs[0];
  return { spec, place: additionOf(spec) ?? spec, subject: name };
}

/** Whether the server has the extension. One that servers don't advertise shows only in its messages. */
export function isPresent({ advertised, ledger }: Trial, { id, methods, meta, additions }: Extension): boolean {
  const names = [
    ...methods.map(({ name }) => name),
    ...meta.map(({ key }) => key),
    ...additions.flatMap((it) => it.resultType ?? []),
  ];
  return Object.hasOwn(advertised, id) || names.some((name) => ledger.examined.has(name));
}
