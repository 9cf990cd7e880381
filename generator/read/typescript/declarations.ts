import type { Code } from "mdast";
import { ts } from "ts-morph";
import { compareText, type JsonObject } from "../../model/json.js";
import { at, membersOf, objectOf, unionOf } from "../draft.js";
import type { Block } from "../markdown/outline.js";
import { annotationsOf } from "./comments.js";
import { convertLiteral, convertMembers, convertType, type Scope } from "./convert.js";
import type { Types } from "./types.js";

type Declaration = ts.InterfaceDeclaration | ts.TypeAliasDeclaration | ts.EnumDeclaration;

/** Reads the types that these fences declare, by their syntax alone. */
export function readDeclarations(blocks: Block<Code>[]): Types {
  const firstLines = new Map<ts.SourceFile, number>();
  const parse = (text: string, firstLine: number): ts.SourceFile => {
    // `...` on a line of its own stands for members left out, and would end the declaration.
    const file = ts.createSourceFile(
      "block.ts",
      text.replace(/^[ \t]*(?:\.\.\.|…)[,;]?[ \t]*$/gm, ""),
      ts.ScriptTarget.Latest,
      true,
    );
    firstLines.set(file, firstLine);
    return file;
  };

  const declarations = new Map<string, Declaration[]>();
  const homes = new Map<string, Block<Code>>();
  for (const block of blocks) {
    const { statements } = parse(block.node.value, block.line + 1);
    if (statements.some(isProgram)) continue;
    for (const declaration of statements.filter(isDeclaration)) {
      const name = declaration.name.text;
      if (!/^\w+$/.test(name)) continue;
      if (!homes.has(name)) homes.set(name, block);
      declarations.set(name, [...(declarations.get(name) ?? []), declaration]);
    }
  }

  const definitions = new Map<string, JsonObject>();
  const define = (name: string): JsonObject | undefined => {
    const found = declarations.get(name);
    if (found && !definitions.has(name)) {
      definitions.set(name, {}); // What `type A = Partial<A>` finds.
      definitions.set(name, convertRepeated(found, scope));
    }
    return definitions.get(name);
  };
  const scope: Scope = {
    lineOf(node) {
      const file = node.getSourceFile();
      return (firstLines.get(file) ?? 1) + file.getLineAndCharacterOfPosition(node.getStart()).line;
    },
    isDefined: (name) => declarations.has(name),
    membersOf: (schema) => membersOf(schema, { get: define }),
    widensLiterals: false,
  };
  for (const name of declarations.keys()) define(name);

  const convert = (text: string, line: number): JsonObject => {
    const [alias] = parse(`type T = ${text}`, line).statements;
    const type = alias && ts.isTypeAliasDeclaration(alias) ? alias.type : undefined;
    return at(line, convertType(type, { ...scope, widensLiterals: true }));
  };
  return { definitions, homes, convert };
}

/**
 * Specs repeat a type to show a part of it. The fullest declaration counts, wherever it stands, and the others add
 * the fields that it lacks.
 */
function convertRepeated(declarations: Declaration[], scope: Scope): JsonObject {
  const [fullest = {}, ...others] = declarations
    .map((node) => ({ node, size: ts.isTypeAliasDeclaration(node) ? node.type.getWidth() / 1e6 : node.members.length }))
    .sort((a, b) => b.size - a.size || compareText(b.node.getText(), a.node.getText()))
    .map(({ node }) => at(scope.lineOf(node), { ...convertDeclaration(node, scope), ...annotationsOf(node) }));
  if (others.length === 0 || fullest.type !== "object") return fullest;
  const own = (schema: JsonObject): ReturnType<typeof membersOf> => membersOf({ ...schema, allOf: [] }, new Map());
  const members = new Map([fullest, ...others.reverse(), fullest].flatMap(own).map((member) => [member.name, member]));
  const { required, ...rest } = fullest;
  return { ...rest, ...objectOf([...members.values()]) };
}

function convertDeclaration(node: Declaration, scope: Scope): JsonObject {
  if (ts.isTypeAliasDeclaration(node)) return convertType(node.type, scope);
  if (ts.isEnumDeclaration(node)) {
    const values = node.members.map(({ initializer }) =>
      initializer ? convertLiteral(initializer) : { type: "number" },
    );
    return values.length > 0 ? unionOf(values) : {};
  }
  const bases = node.heritageClauses?.flatMap(({ types }) => types.map((base) => convertType(base, scope))) ?? [];
  return { ...convertMembers(node.members, scope), ...(bases.length > 0 && { allOf: bases }) };
}

function isDeclaration(node: ts.Statement): node is Declaration {
  return ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node) || ts.isEnumDeclaration(node);
}

/** A block that defines functions or calls them is a sample of using an SDK, and its types are the sample's own. */
function isProgram(node: ts.Node): boolean {
  if (ts.isFunctionLike(node) || ts.isClassLike(node) || ts.isCallExpression(node) || ts.isNewExpression(node))
    return true;
  return !isDeclaration(node as ts.Statement) && ts.forEachChild(node, isProgram) === true;
}
