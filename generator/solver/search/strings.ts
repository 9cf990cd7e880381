import { cached } from "../logic/maps.js";
import { alphabet, isWordCharacter } from "./alphabet.js";
import type { Facts } from "./facts.js";
import type { Automaton, Before, State } from "./patterns.js";
import type { Solver } from "./solver.js";

/** Above 16 MiB, since sizes in bytes make common bounds. */
const MAX_LENGTH = 20_000_000;
/** How many strings to try against a pattern that the automaton only approximates. */
const MAX_GUESSES = 200;

/** A string that `fits` the facts: the shortest, but an empty one only if nothing else will do. */
export function findString(solver: Solver, facts: Facts, fits: (value: string) => boolean): string | undefined {
  const sizes = facts.sizes();
  const [min, max] = [Math.max(sizes.min, 1), sizes.max];
  if (min > max) return [""].find(fits);
  if (min > MAX_LENGTH) return solver.giveUp(`an example would need a string of ${min} characters`);
  const plain = min === 1 ? ["a", "b", "c"].find(fits) : undefined;
  if (plain !== undefined) return plain;

  const automata = [
    ...facts.asserted("pattern").map(({ source }) => solver.patterns.automaton(source, true)),
    ...facts.denied("pattern").map(({ source }) => solver.patterns.automaton(source, false)),
  ];
  const taken = facts.denied("among").flatMap(({ values }) => [...values].filter((value) => typeof value === "string"));
  for (let guesses = 0; guesses < MAX_GUESSES; guesses++) {
    const word = shortestWord(solver, automata, taken, min, max);
    if (word === undefined) return [""].find(fits);
    if (fits(word)) return word;
    taken.push(word);
  }
  const cause = automata.every(({ exact }) => exact) ? "lone surrogates" : "a backreference, lookbehind or modifier";
  return [""].find(fits) ?? solver.giveUp(`a pattern has ${cause}`);
}

interface Reading {
  word: string;
  state: State;
  before: Before;
}

/** Breadth first through all the automata at once, which are built only as far as the search goes. */
function shortestWord(
  solver: Solver,
  automata: Automaton[],
  taken: string[],
  min: number,
  max: number,
): string | undefined {
  const { patterns, budget } = solver;
  const { states } = patterns;
  const { prefixes, characters } = spelling(taken);
  const elements = automata.flatMap((automaton) => automaton.elements);
  const tests = [...new Set(elements.map(({ raw }) => patterns.characterTest(raw)))];
  const letters = alphabet(elements, tests, characters);
  budget.spend(prefixes.size + 200 * (tests.length + 1));

  const moves = new Map<string, State>();
  const move = ({ state, before }: Reading, letter: string): State =>
    cached(moves, `${state.id} ${before} ${letter}`, () => patterns.advance(state, before, letter));
  const seen = new Set<string>();
  let readings: Reading[] = [{ word: "", state: states.and(automata.map(({ start }) => start)), before: "start" }];
  for (let length = 1; length <= max && readings.length > 0; length++) {
    // Below the least length, the same state at another length is another case.
    if (length <= min) seen.clear();
    const longer: Reading[] = [];
    for (const reading of readings) {
      budget.spend(5 * letters.length);
      const mayBeTaken = length <= prefixes.size && prefixes.has(reading.word);
      for (const letter of letters) {
        const before = isWordCharacter(letter) ? "word" : "other";
        const next: Reading = { word: reading.word + letter, state: move(reading, letter), before };
        const isTaken = mayBeTaken ? prefixes.get(next.word) : undefined;
        const key = `${next.state.id} ${before} ${isTaken === undefined ? "" : next.word}`;
        if (next.state === states.false || seen.has(key)) continue;
        if (next.state === states.true && isTaken === undefined)
          return next.word + "a".repeat(Math.max(min - length, 0));
        if (length >= min && !isTaken && move(next, "") === states.true) return next.word;
        seen.add(key);
        longer.push(next);
      }
    }
    readings = longer;
  }
  return undefined;
}

/** The characters of some words, and their prefixes, each with whether it is a whole word. */
function spelling(words: string[]): { prefixes: Map<string, boolean>; characters: Set<string> } {
  const prefixes = new Map<string, boolean>();
  const characters = new Set<string>();
  for (const word of words) {
    let prefix = "";
    for (const character of word) {
      if (!prefixes.has(prefix)) prefixes.set(prefix, false);
      prefix += character;
      characters.add(character);
    }
    prefixes.set(word, true);
  }
  return { prefixes, characters };
}
