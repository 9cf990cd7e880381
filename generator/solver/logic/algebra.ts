import { ANY_TYPE } from "./types.js";

/** A Boolean expression over atoms. Equal expressions of one {@link Algebra} are the same object. */
export class Expression<Atom> {
  readonly id: number;
  /** `yes` asserts the atom and `no` denies it. */
  readonly kind: "and" | "or" | "yes" | "no";
  readonly atom: Atom | undefined;
  readonly operands: readonly Expression<Atom>[];
  /** The JSON types of which it may hold for some value. */
  readonly may: number;
  /** The JSON types of which it surely holds for every value. */
  readonly must: number;
  /** How deeply it nests. Trying shallow alternatives first keeps examples small. */
  readonly height: number;
  readonly not: Expression<Atom>;

  constructor(id: number, form: Form<Atom>, negation?: Expression<Atom>) {
    const { atom, operands = [], may, must, height } = form;
    this.id = id;
    this.atom = atom;
    this.height = height;
    if (atom === undefined) this.kind = negation ? "or" : "and";
    else this.kind = negation ? "no" : "yes";
    this.operands = negation ? operands.map((operand) => operand.not) : operands;
    this.may = negation ? ANY_TYPE & ~must : may;
    this.must = negation ? ANY_TYPE & ~may : must;
    this.not = negation ?? new Expression(id + 1, form, this);
  }
}

interface Form<Atom> {
  atom?: Atom;
  operands?: Expression<Atom>[];
  may: number;
  must: number;
  height: number;
}

/** Makes expressions and interns them, so that equal ones cancel without being looked into. */
export class Algebra<Atom> {
  readonly true: Expression<Atom> = new Expression<Atom>(0, { may: ANY_TYPE, must: ANY_TYPE, height: 0 });
  readonly false: Expression<Atom> = this.true.not;
  readonly #interned = new Map<string, Expression<Atom>>();

  /** `key` identifies the atom, and must not start with a digit. */
  atom(key: string, atom: Atom, may: number = ANY_TYPE, must = 0, height = 0): Expression<Atom> {
    return this.#intern(key, { atom, may, must, height });
  }

  and(expressions: readonly Expression<Atom>[]): Expression<Atom> {
    if (expressions.length === 1) return expressions[0] ?? this.true;
    const members = new Set<Expression<Atom>>();
    for (const expression of expressions) {
      if (expression.kind === "and") for (const operand of expression.operands) members.add(operand);
      else members.add(expression);
    }
    if (expressions.some((expression) => members.has(expression.not))) return this.false;
    const operands = [...members];
    if (operands.length < 2) return operands[0] ?? this.true;

    operands.sort((a, b) => a.id - b.id);
    const form = { operands, may: ANY_TYPE, must: ANY_TYPE, height: 0 };
    let key = "";
    for (const { id, may, must, height } of operands) {
      key += `${id} `;
      form.may &= may;
      form.must &= must;
      form.height = Math.max(form.height, height);
    }
    return this.#intern(key, form);
  }

  or(expressions: readonly Expression<Atom>[]): Expression<Atom> {
    return this.and(expressions.map((expression) => expression.not)).not;
  }

  implies(condition: Expression<Atom>, consequence: Expression<Atom>): Expression<Atom> {
    return this.and([condition, consequence.not]).not;
  }

  /** A key that no other atom has. */
  freshKey(): string {
    return `#${this.#interned.size}`;
  }

  #intern(key: string, form: Form<Atom>): Expression<Atom> {
    if (form.may === 0) return this.false;
    if (form.must === ANY_TYPE) return this.true;
    let expression = this.#interned.get(key);
    if (!expression) {
      expression = new Expression(2 * this.#interned.size + 2, form);
      this.#interned.set(key, expression);
    }
    return expression;
  }
}
