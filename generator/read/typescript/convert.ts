import { ts } from "ts-morph";
import type { Json, JsonObject } from "../../model/json.js";
import { refTo } from "../../schema/refs.js";
import { at, constant, type Member, objectOf, unionOf } from "../draft.js";
import { annotationsOf } from "./comments.js";

/** What turning a type into a schema needs to know about its surroundings. */
export interface Scope {
  lineOf(node: ts.Node): number;
  isDefined(name: string): boolean;
  /** The fields of an object type, through any references. */
  membersOf(schema: JsonObject): Member[];
  /** In an unnamed block, `"user"` may be an example's value, so it stands for any string. */
  widensLiterals: boolean;
}

const { SyntaxKind } = ts;
const KEYWORDS: Partial<Record<ts.SyntaxKind, string>> = {
  [SyntaxKind.StringKeyword]: "string",
  [SyntaxKind.TemplateLiteralType]: "string",
  [SyntaxKind.NumberKeyword]: "number",
  [SyntaxKind.BooleanKeyword]: "boolean",
  [SyntaxKind.ObjectKeyword]: "object",
};

/** Fields that tell kinds of message apart. A word there is meant literally, even in an unnamed block. */
const TAGS = /^(?:type|kind|role|resultType)$/;

/** The draft schema of a type. Objects are open, and a type that JSON can't hold accepts anything. */
export function convertType(node: ts.TypeNode | undefined, scope: Scope): JsonObject {
  if (!node) return {};
  const convert = (inner: ts.TypeNode | undefined): JsonObject => convertType(inner, scope);
  if (ts.isParenthesizedTypeNode(node) || ts.isNamedTupleMember(node)) return convert(node.type);
  if (ts.isTypeOperatorNode(node)) return node.operator === SyntaxKind.ReadonlyKeyword ? convert(node.type) : {};
  if (ts.isArrayTypeNode(node)) return { type: "array", items: convert(node.elementType) };
  if (ts.isTypeLiteralNode(node)) return convertMembers(node.members, scope);
  if (ts.isMappedTypeNode(node)) return mapOf(convert(node.type));
  if (ts.isIntersectionTypeNode(node)) return { allOf: node.types.map(convert) };
  if (ts.isTypeReferenceNode(node)) return convertReference(node.typeName.getText(), node.typeArguments, scope);
  if (ts.isExpressionWithTypeArguments(node))
    return convertReference(node.expression.getText(), node.typeArguments, scope);
  if (ts.isLiteralTypeNode(node)) {
    const schema = convertLiteral(node.literal);
    return scope.widensLiterals && schema.type ? { type: schema.type } : schema;
  }
  if (ts.isUnionTypeNode(node)) {
    const options = node.types.filter((option) => option.kind !== SyntaxKind.UndefinedKeyword);
    if (options.length === 0) return {};
    return unionOf(
      options.map((option) => (ts.isLiteralTypeNode(option) ? convertLiteral(option.literal) : convert(option))),
    );
  }
  if (ts.isTupleTypeNode(node)) {
    const items = node.elements.map(convert);
    if (items.length === 0 || /\.\.\.|\?/.test(node.getText())) return { type: "array" };
    // In an unnamed block, `[{ … }]` shows a list and not a tuple.
    if (scope.widensLiterals) return { type: "array", items: unionOf(items) };
    return { type: "array", prefixItems: items, items: false, minItems: items.length };
  }
  const type = KEYWORDS[node.kind];
  return type ? { type } : {};
}

export function convertMembers(elements: readonly ts.TypeElement[], scope: Scope): JsonObject {
  const members = elements.filter(ts.isPropertySignature).flatMap((property): Member[] => {
    const { name, type, questionToken } = property;
    if (!type || !(ts.isIdentifier(name) || ts.isStringLiteral(name))) return [];
    const mayBeUndefined =
      ts.isUnionTypeNode(type) && type.types.some(({ kind }) => kind === SyntaxKind.UndefinedKeyword);
    const isTag = TAGS.test(name.text) && ts.isLiteralTypeNode(type) && /^["'][a-z_-]+["']$/i.test(type.getText());
    const converted = isTag ? convertLiteral(type.literal) : convertType(type, scope);
    const schema = at(scope.lineOf(property), { ...converted, ...annotationsOf(property) });
    return [{ name: name.text, schema, required: !questionToken && !mayBeUndefined }];
  });
  const index = elements.find(ts.isIndexSignatureDeclaration);
  return { ...objectOf(members), ...(index && mapOf(convertType(index.type, scope))) };
}

export function convertLiteral(node: ts.Node): JsonObject {
  if (ts.isStringLiteralLike(node)) return constant(node.text);
  const text = node.getText();
  if (text === "null") return { type: "null" };
  if (text === "true" || text === "false") return constant(text === "true");
  return text !== "" && Number.isFinite(Number(text)) ? constant(Number(text)) : {};
}

function convertReference(name: string, typeArguments: readonly ts.TypeNode[] | undefined, scope: Scope): JsonObject {
  if (scope.isDefined(name)) return { $ref: refTo(name) };
  const [first = {}, second = {}] = typeArguments?.map((argument) => convertType(argument, scope)) ?? [];
  const named = new Set<Json | undefined>(Array.isArray(second.enum) ? second.enum : [second.const]);
  const derived = (change: (member: Member) => Member | []): JsonObject => {
    const members = scope.membersOf(first);
    return members.length > 0 ? objectOf(members.flatMap(change)) : { type: "object" };
  };
  switch (name) {
    case "Array":
    case "ReadonlyArray":
      return { type: "array", items: first };
    case "Record":
      return mapOf(second);
    case "Readonly":
    case "NonNullable":
      return first;
    case "Partial":
    case "Required":
      return derived((member) => ({ ...member, required: name === "Required" }));
    case "Pick":
    case "Omit":
      return derived((member) => (named.has(member.name) === (name === "Pick") ? member : []));
    case "integer":
      return { type: "integer" };
    default:
      return name === "" ? {} : { title: name };
  }
}

/** `Record<string, never>` is how TypeScript says "no fields yet", so it stays open like every other object. */
function mapOf(values: JsonObject): JsonObject {
  return { type: "object", ...(Object.keys(values).length > 0 && { additionalProperties: values }) };
}
