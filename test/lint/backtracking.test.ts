import fc from "fast-check";
import { expect, test } from "vitest";
import { explosiveLoop } from "../../generator/lint/backtracking.js";

test.each([
  ["^(a+)+$", "(a+)+"],
  ["(a|a)*", "(a|a)*"],
  ["(a|ab|b)*c", "(a|ab|b)*"],
  ["^(a*)*$", "(a*)*"],
  ["^(a?b?)*$", "(a?b?)*"],
  ["^(aa|aaa)+$", "(aa|aaa)+"],
  ["^(a{1,2})+$", "(a{1,2})+"],
  ["^(a{1,30}){1,30}$", "(a{1,30}){1,30}"],
  ["^(.*,){20}x$", "(.*,){20}"],
  [String.raw`^x(\w+\s?)*$`, String.raw`(\w+\s?)*`],
  [String.raw`^(\w|\d)+$`, String.raw`(\w|\d)+`],
  [String.raw`^(\p{L}+ ?)+$`, String.raw`(\p{L}+ ?)+`],
  [String.raw`^([a-z]+\-?)+$`, String.raw`([a-z]+\-?)+`],
  ["^(?=(a+)+b)", "(a+)+"],
])("finds the loop in %s", (pattern, loop) => {
  expect(explosiveLoop(pattern)).toBe(loop);
});

test.each([
  String.raw`^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-(0|[1-9]\d*|\d*[a-zA-Z-][\da-zA-Z-]*)(\.(0|[1-9]\d*|\d*[a-zA-Z-][\da-zA-Z-]*))*)?$`,
  "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$",
  String.raw`^https?://[^\s/]+(/[^\s/]*)*$`,
  String.raw`^([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z]{2,63}$`,
  String.raw`^[^@\s]+@[^@\s]+\.[^@\s]+$`,
  "^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$",
  "^([0-9a-f]{32})+$",
  "^[a-z]+(-[a-z]+)*$",
  "^(a|ab)*$",
  "^(a?)*$",
  String.raw`^"([^"\\]|\\.)*"$`,
  String.raw`^(a|b)\1+$`,
  "(",
])("passes %s", (pattern) => {
  expect(explosiveLoop(pattern)).toBeUndefined();
});

test("stays bounded on nested counts", () => {
  expect(explosiveLoop(`(${"(".repeat(12)}a${"){12}".repeat(12)}b{999999999})*`)).toBeUndefined();
});

test("flags a choice of words exactly when some text splits into them in two ways", () => {
  const splitsTwice = (words) => {
    const seen = new Set();
    const texts = [""];
    for (const text of texts) {
      for (const longer of words.map((word) => text + word).filter(({ length }) => length <= 12)) {
        if (seen.has(longer)) return true;
        seen.add(longer);
        texts.push(longer);
      }
    }
    return false;
  };
  const word = fc.string({ unit: fc.constantFrom("a", "b"), minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 4 }), (words) => {
      expect(explosiveLoop(`^(${words.join("|")})*$`) !== undefined).toBe(splitsTwice(words));
    }),
    { seed: 1, numRuns: 300 },
  );
});
