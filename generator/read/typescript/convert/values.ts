import { type Json, type JsonObject, setOwn } from "../../../model/json.js";
import { ts } from "../compiler/api.js";
import { symbolAt } from "../compiler/syntax.js";
import { checkLimit } from "../limits.js";
import { isScalar } from "./declarations.js";
import { keyOf } from "./members.js";
import { deeper, type Scope } from "./scope.js";

const ARITHMETIC: Partial<Record<ts.SyntaxKind, (left: number, right: number) => number>> = {
  [ts.SyntaxKind.PlusToken]: (left, right) => left + right,
  [ts.SyntaxKind.MinusToken]: (left, right) => left - right,
  [ts.SyntaxKind.AsteriskToken]: (left, right) => left * right,
  [ts.SyntaxKind.SlashToken]: (left, right) => left / right,
  [ts.SyntaxKind.AsteriskAsteriskToken]: (left, right) => left ** right,
  [ts.SyntaxKind.LessThanLessThanToken]: (left, right) => left << right,
};

/** The JSON value of a constant expression. Nothing is run, so one that calls a function has none. */
export function constantValue(node: ts.Expression | undefined, outer: Scope): Json | undefined {
  if (!node) return undefined;
  const scope = deeper(outer);
  const inner = (part: ts.Expression | undefined): Json | undefined => constantValue(part, scope);
  if (ts.isParenthesizedExpression(node) || ts.isAssertionExpression(node) || ts.isSatisfiesExpression(node)) {
    return inner(node.expression);
  }
  if (ts.isCallExpression(node))
    return node.expression.getText() === "Object.freeze" ? inner(node.arguments[0]) : undefined;
  if (ts.isArrayLiteralExpression(node)) return arrayValue(node, scope);
  if (ts.isObjectLiteralExpression(node)) return objectValue(node, scope);
  if (ts.isBinaryExpression(node)) {
    const value = combined(inner(node.left), node.operatorToken.kind, inner(node.right));
    checkLimit("characters", String(value).length, scope.owner.place);
    return value;
  }
  return (
    scalarValue(node, scope) ?? (node.kind === ts.SyntaxKind.NullKeyword ? null : inner(initializerOf(node, scope)))
  );
}

function scalarValue(node: ts.Expression, { session: { checker } }: Scope): Json | undefined {
  if (node.kind === ts.SyntaxKind.TrueKeyword || node.kind === ts.SyntaxKind.FalseKeyword) {
    return node.kind === ts.SyntaxKind.TrueKeyword;
  }
  if (ts.isRegularExpressionLiteral(node)) return /^\/(.*)\/u?$/.exec(node.text)?.[1];
  const type = checker.getTypeAtLocation(node);
  return type.isLiteral() && isScalar(type.value) ? type.value : undefined;
}

/** What an earlier constant was given. A later one has no value yet, which also rules out a circle. */
function initializerOf(node: ts.Expression, { session }: Scope): ts.Expression | undefined {
  const declaration = ts.isIdentifier(node) ? symbolAt(session.checker, node)?.valueDeclaration : undefined;
  if (!declaration || !ts.isVariableDeclaration(declaration)) return undefined;
  const isLater = declaration.getSourceFile() === node.getSourceFile() && declaration.end > node.pos;
  return isLater ? undefined : declaration.initializer;
}

function combined(left: Json | undefined, operator: ts.SyntaxKind, right: Json | undefined): Json | undefined {
  if (!isScalar(left) || !isScalar(right)) return undefined;
  if (typeof left === "string" || typeof right === "string") {
    return operator === ts.SyntaxKind.PlusToken ? `${left}${right}` : undefined;
  }
  const value = ARITHMETIC[operator]?.(left, right);
  return isScalar(value) ? value : undefined;
}

function arrayValue({ elements }: ts.ArrayLiteralExpression, scope: Scope): Json | undefined {
  const items = elements.flatMap((element) =>
    ts.isSpreadElement(element) ? constantValue(element.expression, scope) : [constantValue(element, scope)],
  );
  return items.every((item) => item !== undefined) ? items : undefined;
}

function objectValue({ properties }: ts.ObjectLiteralExpression, scope: Scope): Json | undefined {
  const object: JsonObject = {};
  for (const property of properties) {
    if (!ts.isPropertyAssignment(property)) return undefined;
    const [key, value] = [keyOf(property.name, scope), constantValue(property.initializer, scope)];
    if (key === undefined || value === undefined) return undefined;
    setOwn(object, key, value);
  }
  return object;
}
