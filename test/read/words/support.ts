import { expect, test } from "vitest";
import { watchWords } from "../../support/facts.js";

/** Tests that `template` is read as `expected`, with each of the phrases (set apart by `;`) in the place of its `%`. */
export function reads(read, expected, template, phrases) {
  test(`${JSON.stringify(template)} is read as ${JSON.stringify(expected)}`, async () => {
    for (const phrase of phrases.split(/;\s*/)) {
      expect(await read(template.replaceAll("´", "`").replace("%", phrase)), phrase).toEqual(expected);
    }
  });
}

/** Call it at the top of a file, and what it gives at the end. */
export function coverage(...modules) {
  const unmatched = modules.map(watchWords);
  return () => test("every word has an example", () => expect(unmatched.flatMap((list) => list())).toEqual([]));
}
