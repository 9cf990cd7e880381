import { posix } from "node:path";
import { refuse } from "../../model/error.js";
import type { Tree } from "../../model/tree.js";
import { unreadableFile } from "../../schema/rules/unreadable-file.js";
import type { Context } from "../context.js";
import { ts } from "../typescript/compiler/api.js";
import { CORE_FILE, checkerOf, parseModule } from "../typescript/compiler/program.js";
import { isApi, isTypeDeclaration, statementsOf, symbolAt } from "../typescript/compiler/syntax.js";
import { collect, constantsAmong, isExported } from "../typescript/convert/collect.js";
import { type Home, Session } from "../typescript/convert/session.js";
import type { Declared } from "../typescript/declared.js";
import { checkLimit, withinStack } from "../typescript/limits.js";
import { checkAmount } from "../typescript/types.js";
import { glanceAt } from "./glance.js";

/** The packages that export the core protocol's types, as opposed to those of an extension. */
const SDK = /^@modelcontextprotocol\/(?:sdk|core|client|server|spec|specification)(?:\/(?!ext\/)|$)/;

/** What these TypeScript files declare, with the types that they import from elsewhere in the repository. */
export function readSourceFiles({ project: { tree }, links }: Context, entries: string[]): Declared {
  const homes = new WeakMap<ts.SourceFile, Home>();
  const parsed = new Map<string, ts.SourceFile>();
  const resolve = (specifier: string, importer: string): string | undefined => {
    if (SDK.test(specifier)) return CORE_FILE;
    const file = importedFile(tree, specifier, importer.slice(1));
    return file && (glanceAt(tree, file)?.isCore ? CORE_FILE : `/${file}`);
  };

  const texts: Parameters<typeof checkAmount>[0] = [];
  const files = new Set(entries);
  // A set visits what is added while it is read.
  for (const file of files) {
    links.add(file);
    const text = tree.read(file) ?? "";
    texts.push({ file, line: 1, text });
    checkLimit("files", texts.length, { file, line: 1 });
    checkAmount(texts);
    const source = withinStack({ file, line: 1 }, () => parseModule(`/${file}`, text));
    refuseBroken(source, file);
    homes.set(source, { file, firstLine: 1 });
    parsed.set(file, source);
    for (const { text: specifier } of importsOf(source)) {
      const imported = resolve(specifier, source.fileName);
      if (imported !== undefined && imported !== CORE_FILE) files.add(imported.slice(1));
    }
  }

  const session = new Session(checkerOf([...parsed.values()], resolve), homes, false);
  const sources = entries.flatMap((file) => parsed.get(file) ?? []);
  const statements = sources.flatMap(statementsOf);
  for (const declaration of statements.filter(isTypeDeclaration)) if (!isApi(declaration)) session.declare(declaration);
  // What a file exports from another is its own too.
  const exported = sources.flatMap((source) => exportsOf(source, session.checker));
  for (const symbol of exported) if (!symbol.declarations?.some(isApi)) session.referenceTo(symbol);
  const passedOn = exported.flatMap(({ valueDeclaration }) => valueDeclaration ?? []).filter(ts.isVariableDeclaration);
  return collect(session, [...new Set([...constantsAmong(statements).filter(isExported), ...passedOn])]);
}

/** The parser guesses its way past a mistake, and would leave out what it can't place. */
function refuseBroken(source: ts.SourceFile, file: string): void {
  const [first] = source.parseDiagnostics;
  if (!first) return;
  const line = source.getLineAndCharacterOfPosition(first.start).line + 1;
  refuse(unreadableFile, `This is not valid TypeScript: ${ts.flattenDiagnosticMessageText(first.messageText, " ")}`, {
    file,
    line,
  });
}

function importsOf(source: ts.SourceFile): ts.StringLiteral[] {
  const found: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    if ((ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) && node.moduleSpecifier)
      found.push(node.moduleSpecifier);
    if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) found.push(node.argument.literal);
    ts.forEachChild(node, visit);
  };
  visit(source);
  return found.filter(ts.isStringLiteral);
}

function exportsOf(source: ts.SourceFile, checker: ts.TypeChecker): ts.Symbol[] {
  const module = symbolAt(checker, source);
  const exported = module ? checker.getExportsOfModule(module) : [];
  return exported.map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol));
}

function importedFile(tree: Tree, specifier: string, importer: string): string | undefined {
  if (!specifier.startsWith(".")) return undefined;
  const path = posix.join(posix.dirname(importer), specifier);
  const [, stem = path, flavour = ""] = /^(.*)\.([cm]?)[jt]s$/.exec(path) ?? [];
  const files = [
    `${stem}.${flavour}ts`,
    `${stem}.d.${flavour}ts`,
    posix.join(path, "index.ts"),
    posix.join(path, "index.d.ts"),
  ];
  return files.find((file) => tree.kind(file) === "file");
}
