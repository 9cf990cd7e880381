import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { diffDefinitions, diffShapes } from "../../../generator/gate/schema/diff.js";
import { SCHEMA_RULES } from "../../../generator/gate/schema/rules/index.js";
import { shape } from "./support.js";

const sender = (witness: unknown) => ({ witness, fails: "sender" });
const reader = (witness: unknown) => ({ witness, fails: "reader" });

/** For each rule: the pointer, some text on the line in new.json, the message, and the witness. */
const EXPECTED: Record<string, [pointer: string, onLine: string, message: string | RegExp, proof?: object]> = {
  "field-removed": ["/lang", '"properties"', "The field lang was removed.", reader({ lang: 1 })],
  "field-renamed": ["/lang", '"language"', "The field lang was renamed to language.", sender({ lang: "a" })],
  "required-field-added": ["/lang", '"lang"', "The new field lang is required.", sender({})],
  "field-made-required": ["/lang", '"required"', "The field lang is now required.", sender({})],
  "field-made-optional": ["/lang", '"lang"', "The field lang is no longer required.", reader({})],
  "field-added-to-closed-object": ["/lang", '"lang"', /added to an object that didn't allow it/, reader({ lang: "a" })],
  "optional-field-added": ["/lang", '"lang"', "The optional field lang was added."],
  "field-retyped": ["/timeout", '"integer"', "timeout changed from string to integer.", sender({ timeout: "a" })],
  "enum-value-removed": [
    "/formats/*",
    '"enum"',
    '"pdf" is no longer allowed in formats[].',
    sender({ formats: ["pdf"] }),
  ],
  "enum-value-added": ["/format", '"pdf"', '"pdf" is now allowed in format.', reader({ format: "pdf" })],
  "constant-changed": [
    "/auth/kind",
    '"jwt"',
    'auth.kind changed from "bearer" to "jwt".',
    sender({ auth: { kind: "bearer" } }),
  ],
  "variant-removed": [
    "/auth",
    '"auth"',
    'auth no longer accepts the alternative whose kind is "basic".',
    sender({ auth: { kind: "basic" } }),
  ],
  "variant-added": [
    "/auth",
    "{",
    'auth now accepts the alternative whose kind is "basic".',
    reader({ auth: { kind: "basic" } }),
  ],
  narrowed: ["/limit", '"maximum"', "limit accepts less than before (maximum: 100 → 50).", sender({ limit: 51 })],
  widened: ["/host", '"pattern"', /^host accepts more than before \(pattern: /, reader({ host: "." })],
  "default-changed": ["/retries", '"default"', "The default of retries changed from 3 to 5."],
  "format-changed": ["/since", '"format"', 'The format of since changed from "date" to "date-time".'],
  "opaque-type-changed": ["/result", '"TaskResult"', /from CallToolResult to TaskResult/],
  "type-removed": ["", "{", /The type Cursor is no longer defined/],
  undecided: ["/code", '"pattern"', /could not be decided: a pattern has a backreference/],
};

describe.each(SCHEMA_RULES)("$name", ({ name, level }) => {
  const read = (version: string) => readFileSync(new URL(`fixtures/${name}/${version}.json`, import.meta.url), "utf8");
  const [before, after] = [read("old"), read("new")];
  const definitions = "$defs" in JSON.parse(before);
  const diff = (a: string, b: string) =>
    (definitions ? diffDefinitions : diffShapes)(shape(a, { definitions }), shape(b, { definitions }));

  test("is the one finding between its fixtures", () => {
    const [pointer, onLine, message, proof] = EXPECTED[name] ?? expect.unreachable(`${name} has no expectation`);
    const findings = diff(before, after);
    expect(findings).toMatchObject([{ rule: name, level, pointer, file: "schema.json" }]);
    const { line, message: actual, witness, fails, hint } = findings[0] ?? expect.unreachable();
    expect(after.split("\n")[line - 1]).toContain(onLine);
    expect(actual).toMatch(message);
    expect({ witness, fails }).toEqual(proof ?? {});
    expect(hint === undefined).toBe(level === "safe");
  });

  test("finds nothing between a fixture and itself", () => {
    for (const text of [before, after]) {
      expect(diff(text, text)).toEqual([]);
      // A description makes the texts differ, so that the whole comparison runs.
      expect(diff(text, text.replace('"type":', '"description": "Reworded.", "type":'))).toEqual([]);
    }
  });
});
