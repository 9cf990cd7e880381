import { type CharSet, type Element, JS, type Quantifier, visitAst } from "refa";

// A backtracking matcher takes exponential time when one loop can match the same text along two paths. The loop
// becomes an automaton with a state for each character in it, and two runs of it are followed side by side.

/** A count above this is taken for "any number": the time is as good as exponential well before it. */
const LARGE_COUNT = 12;
/** Counts are written out, so nested ones multiply. Past these bounds the pattern is not judged. */
const MOST_STATES = 1000;
const MOST_STEPS = 2_000_000;

/** The loop in `pattern` that can match some text in exponentially many ways, if there is one. */
export function explosiveLoop(pattern: string): string | undefined {
  const loops: Quantifier[] = [];
  const expression = parse(pattern);
  if (expression) visitAst(expression, { onQuantifierLeave: (node) => isLoop(node) && loops.push(node) });
  const source = loops.find(isAmbiguous)?.source;
  return source && pattern.slice(source.start, source.end);
}

function parse(source: string): JS.ParseResult["expression"] | undefined {
  for (const flags of ["u", ""]) {
    try {
      const parser = JS.Parser.fromLiteral({ source, flags });
      return parser.parse({ backreferences: "unknown", maxBackreferenceWords: 0, simplify: false }).expression;
    } catch {
      // Some patterns are valid only without the flag. One that is valid in neither way is the reader's to refuse.
    }
  }
  return undefined;
}

/** A fixed count of one character, as in a UUID, offers no choice however large it is. */
function isLoop({ min, max, alternatives }: Quantifier): boolean {
  const isPlain = alternatives.length === 1 && alternatives[0]?.elements.every(({ type }) => type === "CharacterClass");
  return max > LARGE_COUNT && (min < max || !isPlain);
}

interface State {
  characters: CharSet;
  /** A state that stands here twice is reached in two ways. */
  next: State[];
}

/** A piece of the automaton. As in `next`, repeats in the lists count the ways. */
interface Fragment {
  first: State[];
  last: State[];
  /** In how many ways it matches the empty text, up to two. */
  empty: number;
}

const NOTHING: Fragment = { first: [], last: [], empty: 1 };

function isAmbiguous(loop: Quantifier): boolean {
  const states: State[] = [];
  fragmentOf(loop, states);
  if (states.length > MOST_STATES) return false;
  // Every state of a loop leads to every other, so two runs that part and meet again can do so without end.
  return states.some(({ next }) => new Set(next).size < next.length) || runsMeetAgain(states);
}

function runsMeetAgain(states: State[]): boolean {
  const seen = new Map(states.map((state) => [state, new Set<State>()]));
  const pending = states.map((state): [State, State] => [state, state]);
  let steps = 0;
  for (const [left, right] of pending) {
    steps += left.next.length * right.next.length;
    if (steps > MOST_STEPS) return false;
    for (const a of left.next) {
      for (const b of right.next) {
        if (a === b && left !== right) return true;
        if (a === b || seen.get(a)?.has(b) || a.characters.isDisjointWith(b.characters)) continue;
        seen.get(a)?.add(b);
        pending.push([a, b]);
      }
    }
  }
  return false;
}

function fragmentOf(element: Element, states: State[]): Fragment {
  if (states.length > MOST_STATES || element.type === "Assertion" || element.type === "Unknown") return NOTHING;
  if (element.type === "CharacterClass") {
    const state: State = { characters: element.characters, next: [] };
    states.push(state);
    return { first: [state], last: [state], empty: 0 };
  }
  const body = (): Fragment =>
    either(
      element.alternatives.map(({ elements }) => elements.map((e) => fragmentOf(e, states)).reduce(then, NOTHING)),
    );
  return element.type === "Quantifier" ? repeated(element, body) : body();
}

/** An optional round that matches nothing doesn't count in JavaScript, so skipping is the one way to be empty. */
function repeated(quantifier: Quantifier, body: () => Fragment): Fragment {
  const { min, max } = quantifier;
  const copies = (count: number): Fragment[] => Array.from({ length: Math.min(count, MOST_STATES) }, body);
  if (isLoop(quantifier)) {
    const round = body();
    link(round.last, round.first);
    const required = copies(Math.min(Math.max(min - 1, 0), LARGE_COUNT));
    return [...required, { ...round, empty: min === 0 ? 1 : round.empty }].reduce(then);
  }
  const optional = copies(max - min).reduce(
    (rest, round) => ({ ...then({ ...round, empty: 0 }, rest), empty: 1 }),
    NOTHING,
  );
  return [...copies(min), optional].reduce(then);
}

function then(a: Fragment, b: Fragment): Fragment {
  link(a.last, b.first);
  const times = (count: number, states: State[]): State[] =>
    count === 0 ? [] : count === 1 ? states : [...states, ...states];
  return {
    first: atMostTwice([...a.first, ...times(a.empty, b.first)]),
    last: atMostTwice([...b.last, ...times(b.empty, a.last)]),
    empty: Math.min(a.empty * b.empty, 2),
  };
}

function either(fragments: Fragment[]): Fragment {
  return {
    first: fragments.flatMap(({ first }) => first),
    last: fragments.flatMap(({ last }) => last),
    empty: Math.min(
      fragments.reduce((ways, { empty }) => ways + empty, 0),
      2,
    ),
  };
}

function link(from: State[], to: State[]): void {
  for (const state of from) state.next.push(...to);
}

function atMostTwice(states: State[]): State[] {
  const counts = new Map<State, number>();
  return states.filter((state) => {
    const count = (counts.get(state) ?? 0) + 1;
    counts.set(state, count);
    return count <= 2;
  });
}
