import { ts } from "./api.js";

// The checker has limits of its own, but takes many seconds and gigabytes to reach them. All that it works out is
// a type that it allocates, so counting those stops it early, and at the same point on every machine.

/** A literal's text counts as one more type for this many characters. */
const CHARACTERS_PER_TYPE = 100;
/** Valid text has far fewer names than characters, even with those that the parser makes and drops. */
const NAMES_PER_CHARACTER = 2;

let charge: ((work: number) => void) | undefined;
let latest: { value?: unknown } | undefined;

const PlainType = ts.objectAllocator.getTypeConstructor();

class MeteredType extends PlainType {
  constructor(checker: ts.TypeChecker, flags: ts.TypeFlags) {
    super(checker, flags);
    if (!charge) return;
    // A type gets its text after it is made, so that is charged with the next.
    const text = typeof latest?.value === "string" ? latest.value : "";
    latest = this;
    charge(1 + text.length / CHARACTERS_PER_TYPE);
  }
}

/** A checker whose work {@link metered} can count. */
export function meteredChecker(program: ts.Program): ts.TypeChecker {
  ts.objectAllocator.getTypeConstructor = () => MeteredType;
  try {
    return program.getTypeChecker();
  } finally {
    ts.objectAllocator.getTypeConstructor = () => PlainType;
  }
}

let namesLeft = 0;
const PlainName = ts.objectAllocator.getIdentifierConstructor();

class MeteredName extends PlainName {
  constructor(kind: ts.SyntaxKind, start: number, end: number) {
    super(kind, start, end);
    if (--namesLeft < 0) throw new RangeError("The parser reads the same text again and again.");
  }
}

/** The parser tries out each reading of a bracket, which takes exponential time on some nestings. This ends that. */
export function meteredParse(text: string, parse: () => ts.SourceFile): ts.SourceFile {
  namesLeft = NAMES_PER_CHARACTER * (text.length + 100);
  ts.objectAllocator.getIdentifierConstructor = () => MeteredName;
  try {
    return parse();
  } finally {
    ts.objectAllocator.getIdentifierConstructor = () => PlainName;
  }
}

/** Runs a step, and tells `onWork` of the checker's work as it goes. That may throw, which ends the step. */
export function metered<T>(onWork: (work: number) => void, step: () => T): T {
  charge = onWork;
  try {
    return step();
  } finally {
    charge = undefined;
    latest = undefined;
  }
}
