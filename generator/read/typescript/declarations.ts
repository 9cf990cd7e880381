import type { Code } from "mdast";
import { ts } from "ts-morph";
import { groupBy } from "../../model/collections.js";
import { compareText, type JsonObject } from "../../model/json.js";
import { at, type Member, membersOf, objectOf, ownMembers, unionOf } from "../draft.js";
import type { Block } from "../markdown/outline.js";
import { annotationsOf } from "./comments.js";
import { convertLiteral, convertMembers, convertType, type Scope } from "./convert.js";
import type { Types } from "./types.js";

type Declaration = ts.InterfaceDeclaration | ts.TypeAliasDeclaration | ts.EnumDeclaration;

/** Reads the types that these fences declare, by their syntax alone. `inProse` has the names that the text uses. */
export function readDeclarations(blocks: Block<Code>[], inProse: ReadonlySet<string>): Types {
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

  const all = blocks.flatMap((block) => {
    const { statements } = parse(block.node.value, block.line + 1);
    const inSample = statements.some(isProgram);
    const nodes = statements.filter(isDeclaration).filter(({ name }) => /^\w+$/.test(name.text));
    return nodes.map((node) => ({ node, block, inSample }));
  });
  // A sample's type is the sample's own, unless the rest of the document relies on it.
  const proper = all.filter(({ inSample }) => !inSample).map(({ node }) => node);
  const declared = new Set(proper.map(({ name }) => name.text));
  const inTypes = new Set(proper.flatMap((node) => node.getText().match(/\w+/g) ?? []));
  const isNeeded = (name: string): boolean => !declared.has(name) && (inTypes.has(name) || inProse.has(name));
  const found = all.filter(({ node, inSample }) => !inSample || isNeeded(node.name.text));
  const declarations = groupBy(
    found.map(({ node }) => node),
    ({ name }) => name.text,
  );
  const homes = new Map(found.toReversed().map(({ node, block }) => [node.name.text, block]));

  const definitions = new Map<string, JsonObject>();
  const define = (name: string): JsonObject | undefined => {
    const repeated = declarations.get(name);
    if (repeated && !definitions.has(name)) {
      definitions.set(name, {}); // What `type A = Partial<A>` finds.
      definitions.set(name, convertRepeated(repeated, scope));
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

  const convert = (text: string, line: number, widensLiterals: boolean): JsonObject => {
    const [alias] = parse(`type T = ${text}`, line).statements;
    const type = alias && ts.isTypeAliasDeclaration(alias) ? alias.type : undefined;
    return at(line, convertType(type, { ...scope, widensLiterals }));
  };
  return { definitions, homes, convert };
}

/**
 * Specs repeat a type to show a part of it. The fullest declaration counts, wherever it stands, and the others add
 * the fields that it lacks.
 */
function convertRepeated(declarations: Declaration[], scope: Scope): JsonObject {
  const [fullest = {}, ...others] = declarations
    .toSorted((a, b) => sizeOf(b) - sizeOf(a) || compareText(b.getText(), a.getText()))
    .map((node) => at(scope.lineOf(node), { ...convertDeclaration(node, scope), ...annotationsOf(node) }));
  if (others.length === 0 || fullest.type !== "object") return fullest;
  const members = new Map<string, Member>();
  for (const member of [fullest, ...others].flatMap(ownMembers)) {
    const first = members.get(member.name);
    // `_meta?: object` in one place doesn't undo the fields that `_meta` has in another.
    if (!first) members.set(member.name, member);
    else if (first.schema.type === "object" && !first.schema.properties && member.schema.properties)
      members.set(member.name, { ...first, schema: member.schema });
  }
  const { required, ...rest } = fullest;
  return { ...rest, ...objectOf([...members.values()]) };
}

/** The number of members of an object type, or of options of a union. */
function sizeOf(node: Declaration): number {
  if (!ts.isTypeAliasDeclaration(node)) return node.members.length;
  if (ts.isUnionTypeNode(node.type)) return node.type.types.length;
  return ts.isTypeLiteralNode(node.type) ? node.type.members.length : 1;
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

/** A block that defines functions, awaits or makes calls for their effect is a sample of using an SDK. */
function isProgram(node: ts.Node): boolean {
  if (ts.isFunctionLike(node) || ts.isClassLike(node) || ts.isAwaitExpression(node)) return true;
  if (ts.isExpressionStatement(node) && ts.isCallExpression(node.expression)) return true;
  return !isDeclaration(node as ts.Statement) && ts.forEachChild(node, isProgram) === true;
}
