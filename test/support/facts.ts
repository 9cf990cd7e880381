import { expect, test, vi } from "vitest";
import { readProject } from "../../generator/read/project.js";
import { Words } from "../../generator/read/words/words.js";
import { memoryProject } from "./memory-project.js";

const HEADER = "# Ledger\n\n**Extension identifier:** `com.example/ledger`\n\n";

/** A schema in one line, such as `{ a: string[], b?: number }`. */
export function typeText(schema) {
  if (typeof schema === "boolean") return schema ? "any" : "never";
  if (schema.$ref) return schema.$ref.replace(/^#\/\$defs\/|^type:/, "");
  if (schema.enum || "const" in schema)
    return (schema.enum ?? [schema.const]).map((value) => JSON.stringify(value)).join("|");
  if (schema.anyOf ?? schema.oneOf) return (schema.anyOf ?? schema.oneOf).map(typeText).join("|");
  if (schema.allOf)
    return [...schema.allOf, ...(schema.properties ? [{ ...schema, allOf: undefined }] : [])].map(typeText).join(" & ");
  if (schema.type === "array") return `${typeText(schema.items ?? {})}[]`;
  if (schema.properties) {
    const mark = (name) => (schema.required?.includes(name) ? "" : "?");
    const fields = Object.entries(schema.properties).map(([name, field]) => `${name}${mark(name)}: ${typeText(field)}`);
    return `{ ${fields.join(", ")} }`;
  }
  if (schema.additionalProperties) return `Record<${typeText(schema.additionalProperties)}>`;
  return [schema.type ?? schema.title ?? "any"].flat().join("|");
}

const UNSHOWN = new Set(["kind", "span", "authority", "account", "description", "notes"]);
const BARE = new Set(["name", "key", "code", "method", "sides", "declaredBy", "ids", "reason"]);

/** A fact in one line: its kind, what names it, its other members as `key=value`, and its body after a colon. */
export function factText({ body, schema, guess, ...fact }) {
  const shown = (value) =>
    value?.locate ? typeText(value.schema) : typeof value === "string" ? value : JSON.stringify(value);
  const members = Object.entries(fact)
    .filter(([key, value]) => !UNSHOWN.has(key) && value !== undefined && value !== null && value !== false)
    .map(([key, value]) => [key, ["sides", "ids", "on"].includes(key) ? value.join(",") : shown(value)])
    .filter(([, value]) => value !== "");
  const names = members.filter(([key]) => BARE.has(key)).map(([, value]) => value);
  const others = members.filter(([key]) => !BARE.has(key)).map(([key, value]) => `${key}=${value}`);
  if (guess) others.push(`guess=${typeText(guess)}`);
  const type = body?.schema ?? schema;
  return `${[fact.kind, ...names, ...others.sort()].join(" ")}${type === undefined ? "" : `: ${typeText(type)}`}`;
}

/** The facts that one recogniser finds in some Markdown, during a real reading. */
export async function recognised(recogniser, markdown, files = {}) {
  const spy = vi.spyOn(recogniser, "recognise");
  try {
    await readProject(memoryProject({ "specs/ledger.md": HEADER + markdown, ...files }));
    expect(spy).toHaveBeenCalled();
    return spy.mock.results.flatMap(({ value }) => value);
  } finally {
    spy.mockRestore();
  }
}

/** Runs the examples and counterexamples that stand in each recogniser's file. */
export function testRecognisers(recognisers) {
  for (const recogniser of recognisers) {
    const { name, yields, examples, counterexamples } = recogniser;
    test(`${name} has examples and counterexamples`, () => {
      expect(examples.length).toBeGreaterThan(0);
      // One that always yields a fact has no counterexample.
      if (!yields.includes("owner")) expect(counterexamples.length).toBeGreaterThan(0);
    });
    test.each(examples)(`${name} reads %j`, async (markdown, ...expected) => {
      const facts = await recognised(recogniser, markdown);
      expect(facts.map(factText)).toEqual(expected);
      for (const { kind } of facts) expect(yields).toContain(kind);
    });
    test.each(counterexamples)(`${name} passes over %j`, async (markdown) => {
      expect((await recognised(recogniser, markdown)).map(factText)).toEqual([]);
    });
  }
}

/**
 * Watches the word lists that a module exports. Call it at the top of a test file. It gives a function for the file's
 * last test, which returns the entries that no input has matched.
 */
export function watchWords(module) {
  const lists = Object.entries(module).filter(([, list]) => list instanceof Words);
  const matched = new Set();
  for (const [name, list] of lists) {
    for (const method of ["find", "match"]) {
      list[method] = (text) => {
        const result = Words.prototype[method].call(list, text);
        matched.add(`${name}: ${result?.entry ?? result}`);
        return result;
      };
    }
  }
  return () =>
    lists.flatMap(([name, list]) => list.entries.map((entry) => `${name}: ${entry}`)).filter((it) => !matched.has(it));
}
