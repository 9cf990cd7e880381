import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ExtgenError } from "../../generator/model/error.js";
import { RULES } from "../../generator/report/catalogue.js";
import { explain, ruleReference } from "../../generator/report/explain.js";

const names = RULES.map(({ name }) => name);

test("rule names are unique and kebab-case", () => {
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  expect(names.filter((name) => !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(name))).toEqual([]);
});

test("every rule in the source is in the catalogue", () => {
  const generator = new URL("../../generator/", import.meta.url);
  const declared = readdirSync(generator, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => [...readFileSync(new URL(file, generator), "utf8").matchAll(/^ {2}name: "(.*)",\n {2}level:/gm)])
    .map(([, name]) => name);
  expect(declared.sort()).toEqual(names.toSorted());
});

test.each(RULES)("explains $name", ({ name, summary, reason, example, remedy }) => {
  const text = explain(name).replace(/^ {2}/gm, "");
  for (const part of [summary, reason, example, remedy]) {
    expect(part).not.toBe("");
    expect(text).toContain(part);
  }
  expect(explain()).toContain(`  ${name}  `);
});

test.each([
  ["requirment-raised", "requirement-raised"],
  ["closed-settings", "settings-closed"],
  ["BACKTRACK", "pattern-backtracking"],
])("answers %s with %s", (typed, meant) => {
  expect(() => explain(typed)).toThrow(ExtgenError);
  expect(() => explain(typed)).toThrow(`Did you mean ${meant}`);
});

test("docs/rules.md is current", () => expect(ruleReference()).toMatchFileSnapshot("../../docs/rules.md"));
