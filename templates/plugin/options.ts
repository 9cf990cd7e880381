import type { Side } from "../guards.js";
import { describeIssues, type Fields, isFields } from "../values.js";
import { type Definition, type MethodDefinition, methodFrom, otherSide } from "./definition.js";
import type { Handler } from "./receive.js";

/** A plugin's options, checked. */
export interface Options {
  settings: Fields;
  handlers: [MethodDefinition, Handler][];
  requiredForTools: string[];
  allowUnknown: boolean;
}

export function readOptions(definition: Definition, side: Side, options: Fields = {}): Options {
  const { handlers = {}, requiredForTools = [], unknownClients = "allow" } = options;
  const expect = (fault: string): TypeError => new TypeError(`${definition.id}: ${fault}.`);
  if (!isFields(handlers)) throw expect("handlers must be an object with a function for each method");
  if (!Array.isArray(requiredForTools)) throw expect("requiredForTools must be an array of tool names");
  if (unknownClients !== "allow" && unknownClients !== "reject") {
    throw expect('unknownClients must be "allow" or "reject"');
  }
  return {
    settings: readSettings(definition, side, options.settings),
    handlers: Object.entries(handlers).flatMap(([name, handler]) => {
      if (handler === undefined) return [];
      if (typeof handler !== "function") throw expect(`the handler for ${name} must be a function`);
      return [[methodFrom(definition, otherSide(side), name), handler as Handler]];
    }),
    requiredForTools: [...requiredForTools],
    allowUnknown: side === "server" && unknownClients === "allow",
  };
}

/** Validates a copy of what would go on the wire. In memory, a single `undefined` would fail the whole handshake. */
function readSettings(definition: Definition, side: Side, given: unknown): Fields {
  const settings: unknown = JSON.parse(JSON.stringify(given) ?? "null");
  const issues = isFields(settings) ? definition[side].errors(settings) : [{ message: "must be an object", path: [] }];
  if (issues.length === 0) return settings as Fields;
  const message = `Invalid ${side} settings for ${definition.id}: ${describeIssues(issues)}`;
  throw Object.assign(new TypeError(message), { issues });
}
