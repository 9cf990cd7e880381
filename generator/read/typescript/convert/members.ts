import type { JsonObject } from "../../../model/json.js";
import type { Member } from "../../draft.js";
import { ts } from "../compiler/api.js";
import { commentOn, saysOptional } from "./comments.js";
import { keysOf, optionsOf } from "./computed.js";
import { opaque } from "./opaque.js";
import { type Index, objectWith } from "./schemas.js";
import type { Scope } from "./scope.js";
import { annotated } from "./tags.js";
import { convertNode } from "./written.js";

/** Fields that tell kinds of message apart. A word there is meant literally, even in an unnamed block. */
const TAGS = /^(?:type|kind|role|resultType)$/;

export function convertMembers(elements: readonly ts.TypeElement[], scope: Scope): JsonObject {
  const indexes = elements.filter(ts.isIndexSignatureDeclaration).flatMap(({ parameters: [key], type }): Index[] => {
    const { patterns } = keysOf(key?.type, scope);
    return patterns.map((pattern) => ({ pattern, values: convertNode(type, scope) }));
  });
  return objectWith(
    elements.flatMap((element) => convertMember(element, scope) ?? []),
    indexes,
  );
}

function convertMember(element: ts.TypeElement, scope: Scope): Member | undefined {
  if (!element.name) return undefined;
  const name = keyOf(element.name, scope);
  if (name === undefined) return unknownKey(element, scope);
  if (!ts.isPropertySignature(element)) return memberFrom(name, opaque(element, scope), false, element, scope);
  const { type, questionToken } = element;
  // A word without a type is what is left of a fragment.
  if (!type) return undefined;
  const isTag = TAGS.test(name) && ts.isLiteralTypeNode(type) && /^["'][a-z_-]+["']$/i.test(type.getText());
  const schema = convertNode(type, isTag ? { ...scope, widensLiterals: false } : scope);
  return memberFrom(name, schema, !questionToken && !mayBeUndefined(type, scope), element, scope);
}

/** A field with its place and with what its comment says. */
export function memberFrom(name: string, schema: JsonObject, required: boolean, node: ts.Node, scope: Scope): Member {
  const { session } = scope;
  const comment = commentOn(node);
  const isCalledOptional = session.isDocument && saysOptional(comment);
  return {
    name,
    schema: session.placed(node, annotated(schema, comment, node, scope)),
    required: required && !isCalledOptional,
  };
}

/** The name of a field, also where a constant gives it, as in `[META_KEY]: string`. */
export function keyOf(name: ts.PropertyName, { session }: Pick<Scope, "session">): string | undefined {
  if (!ts.isComputedPropertyName(name)) return name.text;
  const type = session.checker.getTypeAtLocation(name.expression);
  return type.isStringLiteral() || type.isNumberLiteral() ? String(type.value) : undefined;
}

/** A field whose key can't be told stands under the key's text, so that a change to it is seen. A symbol is a brand. */
function unknownKey(element: ts.TypeElement, scope: Scope): Member | undefined {
  const { expression } = element.name as ts.ComputedPropertyName;
  if (scope.session.checker.getTypeAtLocation(expression).flags & ts.TypeFlags.ESSymbolLike) return undefined;
  return memberFrom(`[${expression.getText()}]`, opaque(element, scope), false, element, scope);
}

export function mayBeUndefined(node: ts.TypeNode, scope: Scope): boolean {
  if (ts.isUnionTypeNode(node)) return node.types.some((option) => mayBeUndefined(option, scope));
  if (node.kind === ts.SyntaxKind.UndefinedKeyword) return true;
  if (ts.isTypeLiteralNode(node) || ts.isArrayTypeNode(node) || ts.isToken(node)) return false;
  return optionsOf(scope.session.checker.getTypeFromTypeNode(node)).some(({ flags }) => flags & ts.TypeFlags.Undefined);
}
