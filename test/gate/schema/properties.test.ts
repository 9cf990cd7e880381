import fc from "fast-check";
import { expect, test } from "vitest";
import { diffShapes } from "../../../generator/gate/schema/diff.js";
import { compareSchemas } from "../../../generator/solver/compare.js";
import { anyPair, equivalentPair, VALUES } from "./arbitraries.js";
import { oracle, shape } from "./support.js";

const numRuns = Number(process.env.EXTGEN_PAIRS ?? 500);
const runs = { seed: Number(process.env.EXTGEN_SEED ?? 2133), numRuns };
const timeout = 180_000 + 100 * numRuns;

test("brute force refutes no proof, every witness is valid, and under 1% is unknown", { timeout }, () => {
  const tally = { yes: 0, no: 0, unknown: 0 };
  const property = fc.property(anyPair, ([before, after]) => {
    const { narrows, widens } = compareSchemas(before, after);
    const [inOld, inNew] = [oracle(before), oracle(after)];
    for (const [verdict, sends, reads] of [
      [narrows, inOld, inNew],
      [widens, inNew, inOld],
    ] as const) {
      tally[verdict.result]++;
      const differs = (value: unknown) => sends(value) && !reads(value);
      if (verdict.result === "yes") expect(differs(verdict.witness)).toBe(true);
      else if (verdict.result === "no") expect(VALUES.find(differs)).toBeUndefined();
      else expect(verdict.reason).not.toMatch(/did not confirm/);
    }
  });
  fc.assert(property, runs);
  if (process.env.EXTGEN_PAIRS) console.log(`Verdicts on ${numRuns} pairs:`, tally);
  expect(tally.unknown / (2 * numRuns)).toBeLessThan(0.01);
  expect(Math.min(tally.yes, tally.no)).toBeGreaterThan(numRuns / 4);
});

test("an equivalent rewrite gives no finding", { timeout }, () => {
  const property = fc.property(equivalentPair, fc.boolean(), (pair, isReversed) => {
    const [before, after] = isReversed ? pair.toReversed() : pair;
    expect(diffShapes(shape(before), shape(after))).toEqual([]);
  });
  fc.assert(property, runs);
});

test("every difference is reported, and every witness shows what its finding says", { timeout }, () => {
  const property = fc.property(anyPair, ([before, after]) => {
    const findings = diffShapes(shape(before), shape(after));
    const [inOld, inNew] = [oracle(before), oracle(after)];
    for (const { rule, witness, fails } of findings.filter((finding) => finding.fails)) {
      // The old name of an optional field is passed over, not refused.
      const isIllustration = rule === "field-renamed" && fails === "sender";
      if (isIllustration) expect(inOld(witness)).toBe(true);
      else expect([inOld(witness), inNew(witness)]).toEqual([fails === "sender", fails === "reader"]);
    }
    if (findings.some(({ level }) => level === "breaking")) return;
    // Only a value that has one of the added fields may still tell the versions apart.
    const added = findings.map(({ pointer }) => `"${pointer?.split("/").at(-1)}":`);
    const compliant = VALUES.filter((value) => !added.some((key) => JSON.stringify(value).includes(key)));
    expect(compliant.find((value) => inOld(value) !== inNew(value))).toBeUndefined();
    if (JSON.stringify(before).includes("oneOf")) return;
    expect(VALUES.find((value) => inNew(value) && !inOld(value))).toBeUndefined();
  });
  fc.assert(property, runs);
});
