import type { Side } from "../guards.js";
import { asSent, type Fields, invalidArgument, isFields } from "../values.js";
import type { UnknownClients } from "./api/options.js";
import { type Definition, findMethod, noSuchMethod, otherSide } from "./definition.js";
import type { Handler } from "./receive.js";
import { revisionsOf } from "./revisions.js";

/** A plugin's options, checked. */
export interface Options {
  settings: Fields;
  handlers: [method: string, handler: Handler][];
  requiredForTools: unknown[];
  unknownClients: UnknownClients | undefined;
}

export function readOptions(definition: Definition, side: Side, options: Fields = {}): Options {
  const { handlers = {}, requiredForTools = [], unknownClients } = options;
  const { settings = definition.declaredBy.includes(side) ? undefined : {} } = options;
  const expect = (fault: string): TypeError => new TypeError(`${definition.id}: ${fault}.`);
  if (!isFields(handlers)) throw expect("handlers must be an object with a function for each method");
  if (!Array.isArray(requiredForTools)) throw expect("requiredForTools must be an array of tool names");
  if (unknownClients !== undefined && unknownClients !== "allow" && unknownClients !== "reject") {
    throw expect('unknownClients must be "allow" or "reject"');
  }
  return {
    settings: readSettings(definition, side, settings),
    handlers: Object.entries(handlers).flatMap(([name, handler]) => {
      if (handler === undefined) return [];
      if (typeof handler !== "function") throw expect(`the handler for ${name} must be a function`);
      const isReceived = revisionsOf(definition).some((revision) => findMethod(revision, otherSide(side), name));
      if (!isReceived) throw noSuchMethod(definition, otherSide(side), name);
      return [[name, handler as Handler]];
    }),
    requiredForTools: [...requiredForTools],
    unknownClients,
  };
}

/** Validates a copy of what would go on the wire. In memory, a single `undefined` would fail the whole handshake. */
function readSettings(definition: Definition, side: Side, given: unknown): Fields {
  const settings = asSent(given);
  if (revisionsOf(definition).some((revision) => revision[side].is(settings))) return settings as Fields;
  throw invalidArgument(`${side} settings for ${definition.id}`, definition[side].errors(settings));
}
