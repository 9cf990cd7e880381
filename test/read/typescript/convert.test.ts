// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings hold TypeScript
import { describe, expect, test } from "vitest";
import { diffExtension } from "../../../generator/gate/extension.js";
import * as words from "../../../generator/read/words/typescript.js";
import { watchWords } from "../../support/facts.js";
import { extensionOf, fence, prose } from "../support.js";
import { schemasOf, textsOf, withBlock } from "./support.js";

const unusedWords = watchWords(words);

const KNOWN = `
interface Book { id: string; pages?: number; shelf: Shelf }
/** @pattern ^[A-Z]$ */
type Shelf = string;
type Mode = "fast" | "full" | "off";
interface Page<T, C = string> { items: T[]; next?: C }
type Unwrap<T> = T extends (infer Item)[] ? Item : T;
type Maybe<T> = T | undefined;
enum Level { Low, High = 5, Higher }
const KEY = "com.example/key";
const MODES = ["a", "b"] as const;
const SIZES = { small: 1, large: 2 } as const;
declare const brand: unique symbol;
namespace Inner { export interface Part { n: number } }`;

describe("a type means what the compiler says", () => {
  test.each([
    ["Page<Shelf>", "{ items: Shelf[], next?: string }"],
    ["Page<Page<1>, null>", "{ items: { items: 1[], next?: string }[], next?: null }"],
    ["Page<Undeclared>", "{ items: Undeclared[], next?: string }"],
    ["Partial<Book>", "{ id?: string, pages?: number, shelf?: Shelf }"],
    ['Required<Pick<Book, "pages">>', "{ pages: number }"],
    ['Omit<Book, "id" | "pages">', "{ shelf: Shelf }"],
    ["Partial<Record<Mode, Book>>", "{ fast?: Book, full?: Book, off?: Book }"],
    ['Record<"a" | "b", Shelf | undefined>', "{ a?: Shelf, b?: Shelf }"],
    ["Record<string, Shelf>", "Record<Shelf>"],
    ["Record<string, never>", "object"],
    ['{ [K in "a" | "b" as `is${Capitalize<K>}`]: boolean }', "{ isA: boolean, isB: boolean }"],
    ['Book["pages"]', "number"],
    ["keyof Book", '"id"|"pages"|"shelf"'],
    ['Exclude<Mode, "off">', '"fast"|"full"'],
    ["Unwrap<Book[]>", "Book"],
    ["NonNullable<string | null>", "string"],
    ["(typeof MODES)[number]", '"a"|"b"'],
    ["keyof typeof SIZES", '"small"|"large"'],
    ["{ [KEY]: typeof KEY }", '{ com.example/key: "com.example/key" }'],
    ["Level.Higher", "6"],
    ["`${Level}`", '"0"|"5"|"6"'],
    ["Inner.Part", "Part"],
    ['"round" | (string & {})', "string"],
    ['Shelf & { __brand: "Id" }', "Shelf"],
    ["number & { [brand]: true }", "number"],
    ["{ a: Maybe<string>; b: string | undefined }", "{ a?: string, b?: string }"],
    ['Pick<Tool, "name" | "annotations">', "{ name: string, annotations?: mcp.ToolAnnotations }"],
    ['Extract<ContentBlock, { type: "text" }>', "mcp.TextContent"],
    ["Result & Book", "mcp.Result & Book"],
    ["integer", "integer"],
  ])("%s", async (type, expected) => {
    const extension = await withBlock(`type It = ${type};${KNOWN}`);
    expect(textsOf(extension).It).toBe(expected);
    expect(extension.unread).toEqual([]);
  });

  const [STRING, NUMBER] = [{ type: "string" }, { type: "number" }];
  test.each([
    ["`ui://${string}`", { type: "string", pattern: "^ui://" }],
    ["`${string}.json`", { type: "string", pattern: "\\.json$" }],
    ["[string, number?]", { type: "array", prefixItems: [STRING, NUMBER], items: false, minItems: 1 }],
    ["[first: string, ...rest: number[]]", { type: "array", prefixItems: [STRING], items: NUMBER, minItems: 1 }],
    ["{ [key: `x-${string}`]: number }", { type: "object", patternProperties: { "^x-": NUMBER } }],
    ["{ gone?: never }", { type: "object", properties: { gone: { not: {} } } }],
    ["{ __proto__: string }", { type: "object", properties: { ["__proto__"]: STRING }, required: ["__proto__"] }],
  ])("%s", async (type, expected) => {
    expect(schemasOf(await withBlock(`type It = ${type};`)).It).toEqual(expected);
  });

  test("a generic type that holds itself gets a name beside its user", async () => {
    const extension = await withBlock(
      "interface Tree<T> { value: T; kids: Tree<T>[] }\ninterface It { tree: Tree<1> }",
    );
    expect(textsOf(extension)).toMatchObject({
      It: "{ tree: It.part }",
      "It.part": "{ value: 1, kids: It.part[] }",
      Tree: "{ value: any, kids: Tree[] }",
    });
  });

  test("a generic type that nothing uses is kept", async () => {
    const extension = await withBlock("type Sorted<T> = { by: keyof T; count: number };");
    expect(schemasOf(extension).Sorted.properties.count).toEqual({ type: "number" });
  });

  test("a field keeps its line through a mapped type", async () => {
    const { types } = await withBlock("type It = Partial<Book>;\ninterface Book {\n  id: string;\n}");
    expect(types[0].locate("/properties/id/type")).toEqual({ file: "specs/ledger.md", line: 8 });
  });
});

describe("comments", () => {
  const fieldOf = async (member) => schemasOf(await withBlock(`interface It {\n${member}\n}`)).It;

  test.each([
    ["/** How many. @minimum 1 @maximum 1_000 */ f: number", { description: "How many.", minimum: 1, maximum: 1000 }],
    [
      "/**\n * @description Who.\n * @pattern ^\\w+@\\w+$\n */\nf: string",
      { description: "Who.", pattern: "^\\w+@\\w+$" },
    ],
    ["/** @format uri\n@maxLength 9 */ f: string", { format: "uri", maxLength: 9 }],
    ["/** @format int\n@nullable */ f: number", { type: ["integer", "null"] }],
    ["/** @TJS-type integer */ f: number | null", { type: ["integer", "null"] }],
    ["/** @minItems 1 @uniqueItems */ f: string[]", { minItems: 1, uniqueItems: true }],
    ['/** @default ["a"] @deprecated */ f: string[]', { default: ["a"], deprecated: true }],
    ["f: number; // Defaults to 30", { default: 30 }],
    ["// Above\n// it.\nf: number", { description: "Above\nit." }],
  ])("%s", async (member, expected) => {
    expect((await fieldOf(member)).properties.f).toMatchObject(expected);
  });

  test.each([
    ["f: number // Optional length", false],
    ["/** In days (optional). */\nf: number", false],
    ["f: number // In days, optional", false],
    ["f: string // A name with an optional suffix", true],
    ["f: string // Not optional", true],
    ["f: string // Optionally signed", true],
    ["// Optional fields:\nf: string", true],
    ["e: string // Optional\nf: string", true],
  ])("%s is required: %s", async (member, isRequired) => {
    expect((await fieldOf(member)).required?.includes("f") ?? false).toBe(isRequired);
  });
});

describe("a block that is no valid program", () => {
  test.each([
    ["interface It {\n  a: string;\n  ...\n  b: number\n}", "{ a: string, b: number }"],
    ["interface It { a: { ... }; b: ...; c: [...]; ... }", "{ a: object, b: any, c: any[] }"],
    ['type It = "a" | "b" | ...;', '"a"|"b"'],
    ['interface It { a: "..."; b: string }', '{ a: "...", b: string }'],
    ['import type { Tool } from "sdk";\nexport interface It { tool: Tool }', "{ tool: mcp.Tool }"],
    ['interface Base { kind: "a"; n: 1 }\ninterface It extends Base { kind: "b" }', '{ kind: "b", n: 1 }'],
    ["interface It\n  extends Base {\n  a: string", "Base & { a: string }"],
  ])("%s", async (code, expected) => {
    expect(textsOf(await withBlock(code)).It).toBe(expected);
  });

  test("leaves the next block whole, and may use its types", async () => {
    const blocks =
      fence("ts", "export type A = Partial<B>;\ninterface Open {") + fence("ts", "export interface B { n: 1 }");
    expect(textsOf(await extensionOf(prose(blocks)))).toMatchObject({ A: "{ n?: 1 }", B: "{ n: 1 }" });
  });
});

describe("what JSON Schema can't express", () => {
  test.each([
    ["interface It { f: Map<string, number> }", "number", "boolean"],
    ["interface It { f: (n: number) => void }", "number", "string"],
    ["interface It { f: bigint }", "bigint", "symbol"],
    ["interface It { f: Date }", "Date", "URL"],
    ["interface It { f: Uppercase<string> }", "Upper", "Lower"],
    ["interface It { f: Partial<Elsewhere> }", "Partial", "Required"],
    ["interface It { [ELSEWHERE]: string }", "string", "number"],
    ["interface It { /** @pattern (a */ f: string }", "(a", "(b"],
    ["type It = z.infer<typeof shape>;\nconst shape = z.object({ n: z.number() });", "number", "string"],
    ["interface It { f: Box<1> }\ntype Box<T> = Set<T>;", "1", "2"],
  ])("%s is reported, and a change to it is seen", async (code, from, to) => {
    const [before, after] = [await withBlock(code), await withBlock(code.replace(from, to))];
    expect(before.unread).toContainEqual(
      expect.objectContaining({ reason: expect.stringContaining("compares its text") }),
    );
    expect(diffExtension(before, after).filter(({ level }) => level !== "safe")).not.toEqual([]);
  });

  test("is the same whatever its spacing and comments", async () => {
    const before = await withBlock("interface It { f: Map<'a', { n: number; }> }");
    const after = await withBlock('interface It {\n  f: Map<\n"a", /* value */ {n:number}\n>\n}');
    expect(diffExtension(before, after)).toEqual([]);
  });
});

test("every listed word is exercised", () => {
  expect(unusedWords()).toEqual([]);
});
