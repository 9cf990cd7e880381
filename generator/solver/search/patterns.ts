import { type AST, RegExpParser } from "@eslint-community/regexpp";
import { Algebra, type Expression } from "../logic/algebra.js";
import { cached } from "../logic/maps.js";
import { type CharacterElement, isWordCharacter } from "./alphabet.js";
import type { Budget } from "./budget.js";

/** A condition on the rest of a string. Patterns become states of an alternating automaton, built as it is explored. */
export type State = Expression<Step>;

type Step =
  | { kind: "character"; test: RegExp; next: State }
  | { kind: "edge"; test: (before: Before, after: string) => boolean }
  | { kind: "repeat"; unroll: () => State; unrolled?: State };

/** As much as `^` and `\b` need to know about what has been read. */
export type Before = "start" | "word" | "other";

export interface Automaton {
  start: State;
  /** Every character and class that it tells apart. */
  elements: CharacterElement[];
  /** False if it accepts too much, because the pattern has a part that no automaton can follow. */
  exact: boolean;
}

export class Patterns {
  readonly states: Algebra<Step> = new Algebra<Step>();
  readonly #budget: Budget;
  readonly #automata = new Map<string, Automaton>();
  readonly #tests = new Map<string, RegExp>();

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** The strings in which `source` has a match or, if `matching` is false, has none. */
  automaton(source: string, matching: boolean): Automaton {
    return cached(this.#automata, `${matching} ${source}`, () => {
      const { alternatives } = new RegExpParser().parsePattern(source, 0, source.length, { unicode: true });
      const automaton: Automaton = { start: this.states.true, elements: [], exact: true };
      const match = this.#alternatives(alternatives, matching, automaton)(this.states.true);
      const isAnchored = alternatives.every(({ elements }) => elements[0]?.raw === "^");
      const anywhere = isAnchored ? match : this.#repeat(this.#character("[^]"), 0, Infinity, match);
      automaton.start = matching ? anywhere : anywhere.not;
      return automaton;
    });
  }

  /** What `state` asks of the string after `character`. At the end, given as "", that is true or false. */
  advance(state: State, before: Before, character: string): State {
    const { states } = this;
    const entered = new Set<Step>();
    const move = ({ kind, atom, operands }: State): State => {
      this.#budget.spend(2);
      if (!atom) return kind === "and" ? states.and(operands.map(move)) : states.or(operands.map(move));
      const next = take(atom);
      return kind === "yes" ? next : next.not;
    };
    const take = (step: Step): State => {
      if (step.kind === "character") return step.test.test(character) ? step.next : states.false;
      if (step.kind === "edge") return step.test(before, character) ? states.true : states.false;
      // A loop that comes round without reading anything adds nothing.
      if (entered.has(step)) return states.false;
      entered.add(step);
      step.unrolled ??= step.unroll();
      const next = move(step.unrolled);
      entered.delete(step);
      return next;
    };
    return move(state);
  }

  /** Tests one character against a literal or class, as written in a pattern. */
  characterTest(raw: string): RegExp {
    return cached(this.#tests, raw, () => new RegExp(raw, "u"));
  }

  #alternatives(alternatives: AST.Alternative[], generous: boolean, automaton: Automaton): Piece {
    const sequences = alternatives.map(({ elements }) => elements.map((e) => this.#element(e, generous, automaton)));
    return (next) => this.states.or(sequences.map((pieces) => pieces.reduceRight((rest, piece) => piece(rest), next)));
  }

  /** `generous`: where it can't be exact, it should match too much rather than too little. */
  #element(element: AST.Element, generous: boolean, automaton: Automaton): Piece {
    const { states } = this;
    const approximate = (loosely: Piece): Piece => {
      automaton.exact = false;
      return generous ? loosely : () => states.false;
    };
    const anyText: Piece = (next) => this.#repeat(this.#character("[^]"), 0, Infinity, next);
    switch (element.type) {
      case "Backreference":
        return approximate(anyText);
      case "Group":
      case "CapturingGroup":
        if (element.type === "Group" && element.modifiers) return approximate(anyText);
        return this.#alternatives(element.alternatives, generous, automaton);
      case "Quantifier": {
        const body = this.#element(element.element, generous, automaton);
        return (next) => this.#repeat(body, element.min, element.max, next);
      }
      case "Assertion": {
        if (element.kind === "lookbehind") return approximate((next) => next);
        const test =
          element.kind === "lookahead"
            ? this.#alternatives(element.alternatives, generous !== element.negate, automaton)(states.true)
            : states.atom(element.kind, { kind: "edge", test: EDGES[element.kind] });
        return (next) => states.and(["negate" in element && element.negate ? test.not : test, next]);
      }
      default:
        automaton.elements.push(element);
        return this.#character(element.raw);
    }
  }

  #character(raw: string): Piece {
    const test = this.characterTest(raw);
    return (next) => this.states.atom(`c${next.id} ${raw}`, { kind: "character", test, next });
  }

  #repeat(body: Piece, min: number, max: number, next: State): State {
    if (max === 0) return next;
    const unroll = (): State => {
      const again = min === 0 && max === Infinity ? loop : this.#repeat(body, Math.max(min - 1, 0), max - 1, next);
      return min > 0 ? body(again) : this.states.or([next, body(again)]);
    };
    const loop = this.states.atom(this.states.freshKey(), { kind: "repeat", unroll });
    return loop;
  }
}

/** A part of a pattern: given the state for what follows it, the state for both. */
type Piece = (next: State) => State;

const EDGES = {
  start: (before: Before) => before === "start",
  end: (_: Before, after: string) => after === "",
  word: (before: Before, after: string) => (before === "word") !== isWordCharacter(after),
};
