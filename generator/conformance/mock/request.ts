import { CODES } from "../../core/errors.js";
import type { Extension } from "../../model/extension.js";
import type { Json, JsonObject } from "../../model/json.js";
import type { Place } from "../../model/place.js";
import type { Era } from "../protocol.js";

/** A client's request or notification. */
export interface Request {
  method: string;
  params: JsonObject;
  era: Era;
  /** The extensions that the client declared, with their settings. */
  declared: JsonObject;
  /** Sends a notification ahead of the answer. */
  notify(method: string, params: JsonObject): void;
}

/** The line of a spec that a client has gone against. */
export interface Blame {
  spec: Extension;
  place: Place;
  subject: string;
}

/** Ends a request with an error. */
export class Refusal extends Error {
  readonly code: number;

  constructor(code: number, message: string) {
    super(message);
    this.code = code;
  }
}

/** A refusal that is reported as the client's mistake. */
export class Mistake extends Refusal {
  readonly blame: Blame | undefined;
  readonly data: Json | undefined;

  constructor(code: number, message: string, blame?: Blame, data?: Json) {
    super(code, message);
    this.blame = blame;
    this.data = data;
  }
}

export function undeclared(blame: Blame, what: string): Mistake {
  const { id } = blame.spec;
  const data = { requiredCapabilities: { extensions: { [id]: {} } } };
  return new Mistake(CODES.missingCapability, `${what} needs a client that declares ${id}.`, blame, data);
}
