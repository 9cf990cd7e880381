import { type AST, visitRegExpAST } from "@eslint-community/regexpp";
import { cached } from "../logic/maps.js";

export type CharacterElement = AST.Character | AST.CharacterSet | AST.CharacterClass | AST.ExpressionCharacterClass;

const LAST_CODE_POINT = 0x10ffff;
const READABLE = "abcdefghijklmnopqrstuvwxyz1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ-_./:@";
/** All of ASCII and one letter beyond, the most readable first. */
const FAVOURITES = [...READABLE, ...characters(0x21, 0x7e), " ", "é", "\n", ...characters(0, 0x7f)];
/** Beyond ASCII, where `\s` and `.` change their answer, and where surrogates end. */
const FIXED_EDGES = [0x80, 0xe000, ...[0xa0, 0x1680, 0x2000, 0x200a, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0xfeff]];
const FIRST_SURROGATE = 0xd800;

export function isWordCharacter(character: string): boolean {
  return /\w/.test(character);
}

/**
 * One character from each group that `tests` can't tell apart, the most readable first.
 * `elements` are the pattern parts behind the tests. Each of `singles` is a group by itself.
 */
export function alphabet(elements: CharacterElement[], tests: RegExp[], singles: ReadonlySet<string>): string[] {
  const edges = [...FIXED_EDGES, ...elements.flatMap(edgesOf), ...[...singles].map((one) => one.codePointAt(0) ?? 0)];
  const beyondAscii = [...edges.flatMap((edge) => [edge, edge + 1]), FIRST_SURROGATE]
    .filter((point) => point >= 0x80 && point <= LAST_CODE_POINT)
    .sort((a, b) => Number(isSurrogate(a)) - Number(isSurrogate(b)));
  const groups = new Map<string, string>();
  for (const character of new Set([...FAVOURITES, ...beyondAscii.map((point) => String.fromCodePoint(point))])) {
    let group = isWordCharacter(character) ? "w" : "";
    for (const test of tests) group += test.test(character) ? "1" : "0";
    cached(groups, singles.has(character) ? `=${character}` : group, () => character);
  }
  return [...groups.values()];
}

/** Code points at or just after which an element may change its answer. */
function edgesOf(element: CharacterElement): number[] {
  const edges: number[][] = [];
  visitRegExpAST(element, {
    onCharacterEnter: ({ value }) => edges.push([value]),
    onCharacterSetEnter: ({ kind, raw }) => kind === "property" && edges.push(propertyEdges(raw)),
  });
  return edges.flat();
}

const PROPERTY_EDGES = new Map<string, number[]>();

/** Asks the engine, so that the answer is for the same version of Unicode that validates. */
function propertyEdges(raw: string): number[] {
  return cached(PROPERTY_EDGES, raw, () => {
    const test = new RegExp(raw, "u");
    const edges: number[] = [];
    let inside = false;
    for (let point = 0x80; point <= LAST_CODE_POINT; point++) {
      if (test.test(String.fromCodePoint(point)) === inside) continue;
      inside = !inside;
      edges.push(point);
    }
    return edges;
  });
}

function isSurrogate(point: number): boolean {
  return point >= FIRST_SURROGATE && point < 0xe000;
}

function characters(first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset));
}
