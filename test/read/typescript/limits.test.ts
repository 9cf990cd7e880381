// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings hold TypeScript
import fc from "fast-check";
import { expect, test } from "vitest";
import { diffExtension } from "../../../generator/gate/extension.js";
import { checkMetaschema } from "../../../generator/schema/metaschema.js";
import { fence, prose, read } from "../support.js";

const many = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

test.each([
  ["too many types", many(5_001, (n) => `type T${n} = 1;`), 5, "declares more than"],
  ["too much text", `type T = 1;\n${"// filler\n".repeat(220_000)}`, 5, "longer than"],
  ["nesting that the parser can't hold", `type T = ${"Array<".repeat(20_000)}`, 5, "too deeply"],
  ["nesting that the parser reads again and again", `const T = ${"async (a = ".repeat(40)}`, 5, "too deeply"],
  ["a long line of ancestors", many(300, (n) => `interface T${n} extends T${n + 1} {}`), 6, "extends more than"],
  ["many types that are themselves", many(21, (n) => `type T${n} = T${n};`), 6, "as themselves"],
  ["deep nesting", `\ntype T = ${"{ a: ".repeat(200)}1${" }".repeat(200)};`, 7, "levels deep"],
  ["a type that grows for ever", "interface Nest<T> { inner: Nest<T[]> }\ntype T = Nest<1>;", 6, "never finishes"],
  [
    "a type that doubles at each step",
    `type It = D30<1>;\ntype D0<T> = T;\n${many(30, (n) => `type D${n + 1}<T> = [D${n}<T>, D${n}<T>];`)}`,
    6,
    "expands to more than",
  ],
  [
    "an argument that doubles at each step",
    `type It = D30<1>;\ntype D0<T> = T;\n${many(30, (n) => `type D${n + 1}<T> = D${n}<[T, T]>;`)}`,
    6,
    "expands to more than",
  ],
  [
    "a computation that explodes",
    'type It = Grow<"", []>;\ntype Grow<S extends string, N extends 1[]> = N["length"] extends 40 ? S : Grow<`${S}a`, [...N, 1]> | Grow<`${S}b`, [...N, 1]>;',
    6,
    "work out",
  ],
  [
    "a text that doubles at each step",
    'type It = Twice<"ab">;\ntype Twice<S extends string> = S extends "" ? S : Twice<`${S}${S}`>;',
    6,
    "work out",
  ],
  [
    "a constant that doubles",
    `const C0 = "ab";\n${many(40, (n) => `const C${n + 1} = [C${n}, C${n}];`)}`,
    20,
    "expand",
  ],
])("%s is refused with its line", async (_, code, line, words) => {
  const { findings } = await read(prose(fence("ts", code)));
  expect(findings.filter(({ level }) => level === "error")).toMatchObject([
    { rule: "too-large", file: "specs/ledger.md", line, message: expect.stringContaining(words) },
  ]);
});

const PIECES = [
  ..."interface A {|interface B<T> extends A {|type A =|type B<T> =|type Tool =|enum E {|const K =|export|namespace N {".split(
    "|",
  ),
  ..."} ; , : ? [ ] ( ) < > & ... = => . ` ${ \n \n".split(" "),
  ..."| A B T E K N Tool Partial< Record< Omit< keyof typeof extends infer in as const string never undefined 1 -32001".split(
    " ",
  ),
  ...[
    '"a/b"',
    "method:",
    "params:",
    "_meta:",
    "code:",
    "a:",
    "__proto__:",
    "constructor",
    "/** @minimum x */",
    "// Optional\n",
  ],
];
const junk = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: "max" }).map((pieces) => pieces.join(" "));

test("any block gives valid schemas or a located finding, and is silent against itself", async () => {
  const runs = { seed: Number(process.env.EXTGEN_SEED ?? 3), numRuns: Number(process.env.FUZZ_RUNS ?? 100) };
  const opening = fc.constantFrom(
    "type A = ",
    "interface A { a: ",
    "type B<T> = ",
    "const K = ",
    '{ method: "a/b", params: { a?: ',
  );
  await fc.assert(
    fc.asyncProperty(opening, junk, async (start, rest) => {
      const text = prose(fence("ts", start + rest));
      const [first, second] = [await read(text), await read(text)];
      for (const { line } of first.findings) expect(line).toBeGreaterThanOrEqual(5);
      for (const [index, extension] of first.extensions.entries()) {
        for (const { schema, file } of extension.types) checkMetaschema(schema, "2020-12", { file, pointer: "" });
        expect(diffExtension(extension, second.extensions[index])).toEqual([]);
      }
    }),
    runs,
  );
});
