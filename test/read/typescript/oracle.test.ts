// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings hold TypeScript
import fc from "fast-check";
import ts from "typescript5";
import { expect, test } from "vitest";
import { schemaIssues } from "../../../generator/schema/evaluate.js";
import { shapeOfType, typeTable } from "../../../generator/schema/link.js";
import { withBlock } from "./support.js";

const seed = Number(process.env.EXTGEN_SEED ?? 11);
const COUNT = Number(process.env.FUZZ_RUNS ?? 300);

const KNOWN = `
interface Pair<A, B = number> { a: A; b?: B }
interface Tree<T> { a: T; b?: Tree<T>[] }
type Unwrap<T> = T extends (infer Item)[] ? Item : T;
type Nullable<T> = { [K in keyof T]: T[K] | null };
type Letter = "x" | "y";
const LETTERS = ["x", "z"] as const;`;

// Each case is a type and a value that is mostly of that type. Every object has the field `a`, and no object type is
// empty, because the compiler's rules for those have nothing to do with JSON.
const scalar = fc.constantFrom("x", "y", "z", "x-1", "x-y", "", 0, 1, 1.5, true, false, null);
const LEAVES = [
  ...["string", "number", "boolean", "null", "unknown", '"x"', "1", "true", "Letter", "(typeof LETTERS)[number]"],
  ...["`x-${number}`", "`${Letter}-${string}`", 'Exclude<Letter, "x">', "(string & {})"],
];
const leaf = fc.record({ type: fc.constantFrom(...LEAVES), values: fc.array(scalar, { minLength: 3, maxLength: 4 }) });
const { typed } = fc.letrec((tie) => {
  const from = (build) => fc.tuple(tie("typed"), tie("typed")).map(([one, two]) => build(one, two));
  const fields = (a, b) => `{ a: ${a.type}; b?: ${b.type}; c: string }`;
  const objects = (wrap) =>
    from((a, b) => ({ type: wrap(fields(a, b)), values: [...product(a, b), { a: a.values[0] }] }));
  const product = (a, b) =>
    a.values.slice(0, 3).flatMap((x) => b.values.slice(0, 3).map((y) => ({ a: x, b: y, c: "x" })));
  return {
    typed: fc.oneof(
      { maxDepth: 3, depthSize: "medium" },
      leaf,
      from((a, b) => ({ type: `(${a.type} | ${b.type})`, values: [...a.values, ...b.values] })),
      from((a) => ({ type: `Array<${a.type}>`, values: [...a.values.map((it) => [it]), a.values, []] })),
      from((a, b) => ({
        type: `[${a.type}, (${b.type})?]`,
        values: [...product(a, b).map((it) => [it.a, it.b]), [a.values[0]], []],
      })),
      from((a, b) => ({
        type: `[${a.type}, ...(${b.type})[]]`,
        values: a.values.map((it) => [it, ...b.values.slice(0, 2)]),
      })),
      from((a, b) => ({ type: `Pair<${a.type}, ${b.type}>`, values: product(a, b) })),
      // In a tree of trees, the compiler stops looking after three levels and takes any value.
      leaf.map((a) => ({
        type: `Tree<${a.type}>`,
        values: product(a, a).map((it) => ({ a: it.a, b: [{ a: it.b }] })),
      })),
      from((a) => ({ type: `Record<string, ${a.type}>`, values: a.values.map((it) => ({ a: it })) })),
      from((a) => ({ type: `Unwrap<(${a.type})[]>`, values: a.values })),
      from((a, b) => ({ type: `${fields(a, b)}["a"]`, values: a.values })),
      ...["Readonly", "Partial", "Nullable"].map((name) => objects((type) => `${name}<${type}>`)),
      objects((type) => type),
      objects((type) => `Omit<${type}, "c">`),
      objects((type) => `(${type} & { c: Letter })`),
    ),
  };
});

/** Whether the compiler, with its own standard library, takes each value for its type. */
function compilerVerdicts(cases, declarations) {
  const questions = cases.flatMap(({ values }, index) =>
    values.map((value) => `[${JSON.stringify(value)}] extends [T${index}] ? true : false`),
  );
  const text = `${declarations}\nexport type Verdicts = [${questions.join(",\n")}];`;
  const options = { strict: true, lib: ["lib.es5.d.ts"], types: [] };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === "cases.ts" ? text : readFile(name));
  const program = ts.createProgram(["cases.ts"], options, host);
  const checker = program.getTypeChecker();
  const { elements } = program.getSourceFile("cases.ts").statements.at(-1).type;
  return elements.map((element) => checker.typeToString(checker.getTypeFromTypeNode(element)) === "true");
}

test("a converted type takes the values that the compiler takes", async () => {
  const cases = fc.sample(typed, { seed, numRuns: COUNT }).map((it) => ({ ...it, values: it.values.slice(0, 12) }));
  const declarations = `${KNOWN}\n${cases.map(({ type }, index) => `type T${index} = ${type};`).join("\n")}`;
  const extension = await withBlock(declarations);
  const types = typeTable(extension.types);
  const expected = compilerVerdicts(cases, declarations);

  const verdicts = cases.flatMap(({ type, values }, index) => {
    const { schema } = shapeOfType(types.get(`T${index}`), types);
    return values.map((value) => ({ type, value, isValid: schemaIssues(schema, value).length === 0 }));
  });
  expect(verdicts.filter(({ isValid }, index) => isValid !== expected[index]).slice(0, 3)).toEqual([]);
  expect(new Set(expected)).toEqual(new Set([true, false]));
  expect(extension.unread).toEqual([]);
});
