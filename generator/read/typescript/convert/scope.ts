import type { JsonObject, Schema } from "../../../model/json.js";
import type { Place } from "../../../model/place.js";
import { forEachSubschema } from "../../../schema/walk.js";
import type { ts } from "../compiler/api.js";
import { checkLimit } from "../limits.js";
import type { Session } from "./session.js";

/** Where a conversion stands. */
export interface Scope {
  session: Session;
  /** The named type, or the unnamed one, that is being converted. */
  owner: { name: string; place: Place };
  depth: number;
  /** What the type parameters stand for, inside a generic type. */
  bindings: ReadonlyMap<ts.Symbol, JsonObject>;
  /** The generic types that are being written out. */
  generics: ReadonlySet<ts.Symbol>;
  /** The checker's types that are being written out, with the name that each gets if it turns out to hold itself. */
  open: Map<ts.Type, string | undefined>;
  /** In an unnamed block, `"user"` may be an example's value, so it stands for any string. */
  widensLiterals: boolean;
}

export function rootScope(session: Session, owner: Scope["owner"], widensLiterals = false): Scope {
  return { session, owner, depth: 0, bindings: new Map(), generics: new Set(), open: new Map(), widensLiterals };
}

/** The scope of a part. Every part passes here, so this is where the limits hold. */
export function deeper(scope: Scope): Scope {
  const { session, owner, depth } = scope;
  checkLimit("depth", depth + 1, owner.place);
  checkLimit("parts", ++session.parts, owner.place);
  return { ...scope, depth: depth + 1 };
}

/** A schema that stands in one more place counts once more. */
export function repeated(schema: JsonObject, { session, owner }: Scope): JsonObject {
  const count = (part: Schema): void => {
    checkLimit("parts", ++session.parts, owner.place);
    forEachSubschema(part, count);
  };
  count(schema);
  return schema;
}

/** Thrown inside a generic type that can't be written out by putting its arguments in. The checker then does it. */
export class NeedsChecker extends Error {}
