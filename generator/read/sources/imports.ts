import { posix } from "node:path";
import type { Tree } from "../../model/tree.js";
import { ts } from "../typescript/compiler/api.js";
import { CORE_FILE } from "../typescript/compiler/program.js";
import { glanceAt } from "./glance.js";

/** The packages that export the core protocol's types, as opposed to those of an extension. */
const SDK = /^@modelcontextprotocol\/(?:sdk|core|client|server|spec|specification)(?:\/(?!ext\/)|$)/;

/** The file that an import leads to. To the compiler, the repository's files start with a slash. */
export function resolveImport(tree: Tree, specifier: string, importer: string): string | undefined {
  if (SDK.test(specifier)) return CORE_FILE;
  if (!specifier.startsWith(".")) return undefined;
  const path = posix.join(posix.dirname(importer.slice(1)), specifier);
  const [, stem = path, flavour = ""] = /^(.*)\.([cm]?)[jt]s$/.exec(path) ?? [];
  const asFile = [`${stem}.${flavour}ts`, `${stem}.d.${flavour}ts`];
  const asFolder = ["index.ts", "index.d.ts"].map((name) => posix.join(path, name));
  const file = [...asFile, ...asFolder].find((it) => tree.kind(it) === "file");
  return file && (glanceAt(tree, file)?.isCore ? CORE_FILE : `/${file}`);
}

export function importsOf(source: ts.SourceFile): string[] {
  const found: (ts.Node | undefined)[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) found.push(node.moduleSpecifier);
    if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) found.push(node.argument.literal);
    ts.forEachChild(node, visit);
  };
  visit(source);
  return found.flatMap((node) => (node && ts.isStringLiteral(node) ? node.text : []));
}
