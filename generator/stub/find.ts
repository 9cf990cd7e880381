// Finds the parts of a stub after its owner has renamed, moved and wrapped them.
import {
  Node,
  type ObjectLiteralElementLike,
  type ObjectLiteralExpression,
  type SourceFile,
  SyntaxKind,
} from "ts-morph";
import type { Side } from "../model/declarations.js";
import type { Extension } from "../model/extension.js";

/** A stub's file and what it is a stub of. */
export interface StubFile {
  source: SourceFile;
  extension: Extension;
  side: Side;
  importPath: string;
}

/** The object that holds `settings` or `handlers`, if it is written out in this file. */
export function findOption(stub: StubFile, name: "settings" | "handlers"): ObjectLiteralExpression | undefined {
  const { source, side, importPath } = stub;
  const namespace = source.getImportDeclaration(importPath)?.getNamespaceImport()?.getText();
  // The file may have come to set up other extensions too.
  const refersTo = (node: Node | undefined, member: string): boolean => {
    const names = node?.getText().split(".") ?? [];
    return names.at(-1)?.toLowerCase() === member && (namespace === undefined || names[0] === namespace);
  };
  const passed = source
    .getDescendantsOfKind(SyntaxKind.CallExpression)
    .filter((call) => refersTo(call.getExpression(), side) || refersTo(call.getExpression(), "install"))
    .map((call) => objectBehind(call.getArguments().at(-1)))
    .map((options) => options && objectBehind(memberValue(membersOf(options)?.get(name))));
  const typed = source
    .getDescendantsOfKind(SyntaxKind.VariableDeclaration)
    .filter((variable) =>
      refersTo(variable.getTypeNode()?.asKind(SyntaxKind.TypeReference)?.getTypeName(), side + name),
    )
    .map((variable) => objectBehind(variable.getInitializer()));
  // Among several, a guess could edit the wrong one.
  const candidates = new Set((passed.some(Boolean) ? passed : typed).filter((object) => object !== undefined));
  return candidates.size === 1 ? [...candidates][0] : undefined;
}

/** An object's members by name, with those that it spreads. Undefined if they can't all be known. */
export function membersOf(
  object: ObjectLiteralExpression,
  seen: Set<Node> = new Set(),
): Map<string, ObjectLiteralElementLike> | undefined {
  if (seen.has(object)) return undefined;
  const members = new Map<string, ObjectLiteralElementLike>();
  for (const member of object.getProperties()) {
    if (Node.isSpreadAssignment(member)) {
      const source = objectBehind(member.getExpression());
      const spread = source && membersOf(source, new Set([...seen, object]));
      if (!spread) return undefined;
      for (const [name, inner] of spread) members.set(name, inner);
    } else {
      const name = keyOf(member.getNameNode());
      if (name === undefined) return undefined;
      members.set(name, member);
    }
  }
  return members;
}

/** Where a new member goes: into a spread variable that has the stub's type, since that type may require it. */
export function homeOf(object: ObjectLiteralExpression): ObjectLiteralExpression {
  const spread = object.getProperties().filter(Node.isSpreadAssignment);
  const isTyped = (source: ObjectLiteralExpression | undefined): boolean => {
    const type = source?.getParentIfKind(SyntaxKind.VariableDeclaration)?.getTypeNode()?.getText();
    return /^(?:\w+\.)?(?:Client|Server)(?:Handlers|Settings)\b/.test(type ?? "");
  };
  return spread.map((member) => objectBehind(member.getExpression())).find(isTyped) ?? object;
}

function keyOf(name: Node): string | undefined {
  if (!Node.isComputedPropertyName(name)) return Node.isStringLiteral(name) ? name.getLiteralText() : name.getText();
  const key = resolve(name.getExpression());
  return Node.isStringLiteral(key) || Node.isNoSubstitutionTemplateLiteral(key) ? key.getLiteralText() : undefined;
}

export function memberValue(member: ObjectLiteralElementLike | undefined): Node | undefined {
  if (Node.isShorthandPropertyAssignment(member)) return initializerOf(member.getValueSymbol()?.getValueDeclaration());
  return Node.isPropertyAssignment(member) ? member.getInitializer() : undefined;
}

export function objectBehind(node: Node | undefined): ObjectLiteralExpression | undefined {
  return resolve(node)?.asKind(SyntaxKind.ObjectLiteralExpression);
}

/** Looks through variables, parentheses, `as` and `satisfies`. */
function resolve(start: Node | undefined): Node | undefined {
  const seen = new Set<Node>();
  let node = start;
  while (node && !seen.has(node)) {
    seen.add(node);
    if (Node.isIdentifier(node)) node = initializerOf(node.getSymbol()?.getValueDeclaration());
    else if (Node.isParenthesizedExpression(node) || Node.isAsExpression(node) || Node.isSatisfiesExpression(node)) {
      node = node.getExpression();
    } else return node;
  }
  return undefined;
}

function initializerOf(declaration: Node | undefined): Node | undefined {
  return Node.isVariableDeclaration(declaration) ? declaration.getInitializer() : undefined;
}
