import type { JsonObject } from "../../../model/json.js";
import { ts } from "../compiler/api.js";
import { contains, isReference, nameIn, symbolAt } from "../compiler/syntax.js";
import { convertType } from "./checked.js";
import { opaque } from "./opaque.js";
import { patternOf } from "./patterns.js";
import { NeedsChecker, type Scope } from "./scope.js";

/** The draft schema of a type that the checker has to work out. */
export function computed(node: ts.TypeNode, scope: Scope): JsonObject {
  const type = typeOf(node, scope);
  const outside = { ...scope, bindings: new Map(), generics: new Set<ts.Symbol>() };
  return type ? convertType(type, node, outside) : opaque(node, scope);
}

/** Undefined if the type rests on a name that nothing declares: the checker would go on as if that were `any`. */
function typeOf(node: ts.TypeNode, { session: { checker }, bindings }: Scope): ts.Type | undefined {
  const isBound = (part: ts.Node): boolean => {
    const symbol = isReference(part) ? symbolAt(checker, nameIn(part)) : undefined;
    return symbol !== undefined && bindings.has(symbol);
  };
  if (bindings.size > 0 && contains(node, isBound)) throw new NeedsChecker();
  return restsOnUndeclared(node, checker) ? undefined : checker.getTypeFromTypeNode(node);
}

function restsOnUndeclared(node: ts.Node, checker: ts.TypeChecker): boolean {
  // The type of a field or an item is only carried along.
  if (ts.isTypeLiteralNode(node) || ts.isArrayTypeNode(node) || ts.isTupleTypeNode(node)) return false;
  if (ts.isMappedTypeNode(node)) return restsOnUndeclared(node.typeParameter, checker);
  if (isReference(node) && !symbolAt(checker, nameIn(node))) return true;
  const isRecord = isReference(node) && nameIn(node).getText() === "Record";
  const operand = isRecord ? node.typeArguments?.[0] : undefined;
  if (operand) return restsOnUndeclared(operand, checker);
  return ts.forEachChild(node, (child) => restsOnUndeclared(child, checker)) === true;
}

/** The keys that a type stands for: names, and patterns, of which `undefined` is for any key. */
export function keysOf(
  node: ts.TypeNode | undefined,
  scope: Scope,
): { names: string[]; patterns: (string | undefined)[] } {
  const type = node && typeOf(node, scope);
  if (!type) return { names: [], patterns: [undefined] };
  const keys = optionsOf(type).filter(({ flags }) => !(flags & (ts.TypeFlags.ESSymbolLike | ts.TypeFlags.Never)));
  return {
    names: keys.flatMap((key) => (key.isLiteral() ? String(key.value) : [])),
    patterns: keys.filter((key) => !key.isLiteral()).map(patternOf),
  };
}

export function optionsOf(type: ts.Type): readonly ts.Type[] {
  return type.isUnion() ? type.types : [type];
}

/** Whether all its values are strings, numbers or booleans. */
export function isPrimitive(type: ts.Type): boolean {
  if (type.isUnion()) return type.types.every(isPrimitive);
  if (type.isIntersection()) return type.types.some(isPrimitive);
  return (type.flags & (ts.TypeFlags.StringLike | ts.TypeFlags.NumberLike | ts.TypeFlags.BooleanLike)) !== 0;
}
