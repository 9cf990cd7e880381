import fc from "fast-check";
import { expect, test } from "vitest";
import { sandbox } from "../support/sandbox.js";
import { schema, value } from "./arbitraries.js";
import { compileSchema, PRELUDE } from "./compile.js";

const seed = Number(process.env.SEED ?? 2133);
const numRuns = Number(process.env.RUNS ?? 250);

/** A schema that uses another through a reference, in one of the places where that changes how its type is printed. */
const referring = fc.tuple(schema, schema, fc.nat(3)).map(([part, rest, form]) => {
  const ref = { $ref: "#/$defs/part" };
  const forms = [
    { type: "object", allOf: [ref, rest] },
    { type: ["object", "string"], ...ref },
    { properties: { a: ref, b: { $ref: "#" } }, additionalProperties: rest },
    { anyOf: [ref, { type: "array", items: { $ref: "#" } }] },
  ];
  return { ...forms[form], $defs: { part } };
});

/** A fresh literal may not have fields that its type doesn't list. A value from a peer may, so this one isn't fresh. */
const FROM_PEER = `type Mutable<T> = T extends object ? { -readonly [Key in keyof T]: Mutable<T[Key]> } : T;
declare function fromPeer<const T>(value: T): Mutable<T>;`;

/** TypeScript refuses an object that shares no field with a type whose fields are all optional, though it is one. */
const withoutWeakTypes = (types) => types.replaceAll("{\n", "({\n").replaceAll("\n}", "\n} & object)");

test.each([
  ["messages", false],
  ["settings", true],
])("every value that a validator accepts has its type, in %s", (_name, isJson) => {
  const values = fc.sample(value, { seed, numRuns: 120 });
  const lines = [];
  const sources = fc.sample(fc.oneof(schema, referring), { seed, numRuns }).map((it, n) => {
    const { types, validator } = compileSchema(it, `T${n}x`, isJson);
    const accepted = [...new Set(values.filter(validator.is).map((item) => JSON.stringify(item)))];
    const some = accepted.filter(
      (_, index) => index % Math.ceil(accepted.length / 12) === n % Math.ceil(accepted.length / 12),
    );
    lines.push(...some.map((json) => `{ const v = fromPeer(${json}); const t: T${n}x = v; } // ${JSON.stringify(it)}`));
    return withoutWeakTypes(types);
  });
  const box = sandbox({ "use.ts": [...lines, PRELUDE, FROM_PEER, ...sources].join("\n") });
  const errors = box.typecheck(["use.ts"], "typescript", ["--lib", "es2022"]).split(/^(?=use\.ts)/m);
  const unsound = errors.filter(Boolean);
  expect(unsound.map((error) => `${error}${lines[Number(/\d+/.exec(error)) - 1]}`)).toEqual([]);
  expect(lines.length).toBeGreaterThan(numRuns * 4);
});

test.each([
  [{ properties: { max: { type: "integer" } } }, "null", undefined],
  [{ type: "array", items: { type: "string" } }, '["a"]', "[1]"],
  [{ type: "array", prefixItems: [{ type: "number" }], minItems: 1, maxItems: 1 }, "[1]", "[1, 2]"],
  [{ type: "array", prefixItems: [{ type: "number" }, { type: "string" }], items: false }, "[1]", '[1, "a", 2]'],
  [{ type: "object", properties: { toString: { type: "string" } } }, "{}", "{ toString: 1 }"],
  [{ type: "object", properties: { a: { type: "string" } } }, "{ a: undefined }", '{ b: "typo" }'],
  [{ type: "object", allOf: [{ $ref: "#/$defs/a" }], $defs: { a: { required: ["x"] } } }, "{ x: 1 }", '"text"'],
])("the type of %j takes %s and not %s", (it, right, wrong) => {
  const refused = wrong ? `// @ts-expect-error\nconst wrong: Subject = ${wrong};` : "";
  const source = `${PRELUDE}\n${compileSchema(it).types}\nconst right: Subject = ${right};\n${refused}`;
  expect(sandbox({ "use.ts": source }).typecheck(["use.ts"], "typescript", ["--lib", "es2022"])).toBe("");
});
