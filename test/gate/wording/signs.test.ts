import fc from "fast-check";
import { expect, test } from "vitest";
import { comparisonOf } from "../../../generator/gate/wording/meaning/comparison.js";
import { SIGNS } from "../../../generator/gate/wording/meaning/signs/index.js";
import { groupsOf } from "../../../generator/gate/wording/sentences/groups.js";
import { pairStatements } from "../../../generator/gate/wording/sentences/hunks.js";
import { versionsOf } from "../../../generator/gate/wording/versions/versions.js";
import { diff, spec } from "./support.js";

async function comparisons(before, after) {
  const versions = versionsOf(await spec(before), await spec(after));
  const { pairs, passages } = pairStatements(versions.old.inventory.statements, versions.now.inventory.statements);
  return groupsOf(pairs, passages).map((group) => comparisonOf(group, versions));
}

const UNRELATED = ["The desk MUST note the `seal`.", "It is the `seal` that the desk MUST note."];

test.each(SIGNS)("$name", async ({ example, holds }) => {
  expect((await comparisons(...example)).some(holds)).toBe(true);
  expect((await comparisons(...UNRELATED)).map(holds)).toEqual([false]);
});

const SENTENCES = [
  "Hosts MUST stamp the cover",
  "A desk MUST NOT lend a `torn` book",
  "The `dueAt` of a loan is a UTC date",
  "If `wing` is omitted, the server searches every floor",
];
const REASONS = [
  ", because only the keeper knows which books fail",
  ", so that no reader is refused and nobody waits",
  ". This lets a client reject a card within 5 seconds",
  ". Otherwise it would always be an error",
];

test("a reason may come or go, whatever its words", async () => {
  const property = fc.asyncProperty(
    fc.constantFrom(...SENTENCES),
    fc.constantFrom(...REASONS),
    async (text, reason) => {
      const findings = [
        ...(await diff(`${text}.`, `${text}${reason}.`)),
        ...(await diff(`${text}${reason}.`, `${text}.`)),
      ];
      expect(findings.filter(({ level }) => level === "breaking")).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
