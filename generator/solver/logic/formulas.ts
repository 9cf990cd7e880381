import type { Json } from "../../model/json.js";
import { Algebra, type Expression } from "./algebra.js";
import { ANY_TYPE, ARRAY, isScalar, NUMBER, OBJECT, type Scalar, STRING, typeOf } from "./types.js";

/** A set of JSON values. */
export type Formula = Expression<Atom>;

/**
 * What formulas are made of. Each says that a value has a certain type and that something exists in it; what a
 * schema demands of every field or item is the denial of one.
 */
export type Atom =
  | { kind: "type" }
  | { kind: "among"; values: ReadonlySet<Scalar> }
  | { kind: "above"; limit: number; orEqual: boolean }
  | { kind: "multiple"; of: number }
  | { kind: "pattern"; source: string; regExp: RegExp }
  /** At least so many characters, or fields. */
  | { kind: "size"; least: number }
  | { kind: "field"; name: string; value: Formula }
  | { kind: "someField"; names: Formula; value: Formula }
  | { kind: "item"; index: number; value: Formula }
  | { kind: "someItems"; from: number; least: number; value: Formula }
  | { kind: "duplicates" }
  | Reference;

/** Stands for a formula that contains it. */
export interface Reference {
  kind: "reference";
  target: Formula;
}

export type AtomOf<Kind extends Atom["kind"]> = Extract<Atom, { kind: Kind }>;

const RECURSIVE_HEIGHT = 1000;

/** The vocabulary that both versions of a schema are translated into. */
export class Formulas extends Algebra<Atom> {
  type(types: number): Formula {
    return this.atom(`t${types}`, { kind: "type" }, types, types);
  }

  /** Exactly these values. */
  among(values: readonly Json[]): Formula {
    const scalars = new Set(values.filter(isScalar));
    const key = [...scalars].map((value) => JSON.stringify(value)).sort();
    const types = [...scalars].reduce<number>((all, value) => all | typeOf(value), 0);
    const structures = values.filter((value) => !isScalar(value)).map((value) => this.#structure(value));
    return this.or([this.atom(`e${key}`, { kind: "among", values: scalars }, types), ...structures]);
  }

  #structure(value: Json): Formula {
    if (Array.isArray(value)) {
      const items = value.map((item, index) => this.item(index, this.among([item])));
      return this.and([this.type(ARRAY), this.length(value.length + 1).not, ...items]);
    }
    const fields = Object.entries(value ?? {}).map(([name, field]) => this.field(name, this.among([field])));
    return this.and([this.type(OBJECT), this.size(OBJECT, fields.length + 1).not, ...fields]);
  }

  above(limit: number, orEqual: boolean): Formula {
    return this.atom(`${orEqual ? "≥" : ">"}${limit}`, { kind: "above", limit, orEqual }, NUMBER);
  }

  multiple(of: number): Formula {
    return this.atom(`m${of}`, { kind: "multiple", of }, NUMBER);
  }

  pattern(source: string): Formula {
    return this.atom(`p${source}`, { kind: "pattern", source, regExp: new RegExp(source, "u") }, STRING);
  }

  /** A string of at least so many characters, or an object of at least so many fields. */
  size(type: number, least: number): Formula {
    return least <= 0 ? this.type(type) : this.atom(`s${type} ${least}`, { kind: "size", least }, type);
  }

  /** An array of at least so many items. */
  length(least: number): Formula {
    return least <= 0 ? this.type(ARRAY) : this.item(least - 1, this.true);
  }

  field(name: string, value: Formula = this.true): Formula {
    return this.#containing(OBJECT, `f${value.id} ${name}`, { kind: "field", name, value });
  }

  someField(names: Formula, value: Formula): Formula {
    if (!(names.may & STRING)) return this.false;
    return this.#containing(OBJECT, `F${value.id} ${names.id}`, { kind: "someField", names, value });
  }

  item(index: number, value: Formula): Formula {
    return this.#containing(ARRAY, `i${value.id} ${index}`, { kind: "item", index, value });
  }

  /** An array with at least `least` such items at or after the index `from`. */
  someItems(from: number, value: Formula, least = 1): Formula {
    if (least <= 0) return this.type(ARRAY);
    if (value === this.true) return this.length(from + least);
    return this.#containing(ARRAY, `I${value.id} ${from} ${least}`, { kind: "someItems", from, least, value });
  }

  duplicates(): Formula {
    return this.atom("d", { kind: "duplicates" }, ARRAY);
  }

  /** A formula to use before its meaning is known. Setting `reference.target` gives it one. */
  placeholder(): { formula: Formula; reference: Reference } {
    const reference: Reference = { kind: "reference", target: this.true };
    return { formula: this.atom(this.freshKey(), reference, ANY_TYPE, 0, RECURSIVE_HEIGHT), reference };
  }

  #containing(type: number, key: string, atom: Atom & { value: Formula }): Formula {
    if (atom.value === this.false) return this.false;
    return this.atom(key, atom, type, 0, atom.value === this.true ? 0 : atom.value.height + 1);
  }
}

/** What a reference stands for; any other formula as it is. */
export function unfold(formula: Formula): Formula {
  let result = formula;
  while (result.atom?.kind === "reference") {
    result = result.kind === "yes" ? result.atom.target : result.atom.target.not;
  }
  return result;
}
