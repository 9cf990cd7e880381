import { ts } from "./api.js";

export type TypeDeclaration = ts.InterfaceDeclaration | ts.TypeAliasDeclaration | ts.EnumDeclaration;

export function isTypeDeclaration(node: ts.Node): node is TypeDeclaration {
  return ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node) || ts.isEnumDeclaration(node);
}

/** The statements of a file and of its namespaces. */
export function topLevelOf(parent: ts.SourceFile | ts.ModuleDeclaration): ts.Statement[] {
  const body = ts.isSourceFile(parent) ? parent : parent.body;
  if (body && ts.isModuleDeclaration(body)) return topLevelOf(body);
  const statements = body && "statements" in body ? body.statements : [];
  return statements.flatMap((statement) => (ts.isModuleDeclaration(statement) ? topLevelOf(statement) : statement));
}

/** Whether the node or anything in it passes the test. */
export function contains(node: ts.Node, test: (node: ts.Node) => boolean): boolean {
  return test(node) || ts.forEachChild(node, (child) => contains(child, test)) === true;
}

/** What a name stands for, through any imports. Undefined if nothing declares it. */
export function symbolAt(checker: ts.TypeChecker, name: ts.Node): ts.Symbol | undefined {
  const found = checker.getSymbolAtLocation(name);
  const symbol = found && throughImports(checker, found);
  return symbol?.declarations?.length ? symbol : undefined;
}

export function throughImports(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

export function isInFile(symbol: ts.Symbol | undefined, fileName: string): boolean {
  return symbol?.declarations?.[0]?.getSourceFile().fileName === fileName;
}

export type Reference = ts.TypeReferenceNode | ts.ExpressionWithTypeArguments;

export function isReference(node: ts.Node): node is Reference {
  return ts.isTypeReferenceNode(node) || ts.isExpressionWithTypeArguments(node);
}

export function nameIn(reference: Reference): ts.Node {
  return ts.isTypeReferenceNode(reference) ? reference.typeName : reference.expression;
}

/** An interface with methods describes code, and no message. */
export function isApi(node: ts.Node): boolean {
  return ts.isInterfaceDeclaration(node) && node.members.some(ts.isMethodSignature);
}
