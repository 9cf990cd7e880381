import { ts } from "./api.js";
import { coreModuleText } from "./core-module.js";
import { LIBRARY } from "./library.js";
import { meteredChecker, meteredParse } from "./meter.js";

export const LIBRARY_FILE = "/extgen/library.d.ts";
export const CORE_FILE = "/extgen/core.d.ts";

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  noLib: true,
  noEmit: true,
  // Else a file such as Schema.TS would be dropped from the program.
  allowNonTsExtensions: true,
  types: [],
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
};

/** Parsed once, for all programs. They hold nothing of any document. */
const builtIn = new Map<string, ts.SourceFile>();

function builtInFile(name: string): ts.SourceFile | undefined {
  if (!builtIn.has(name) && name === LIBRARY_FILE) builtIn.set(name, parseScript(name, LIBRARY));
  if (!builtIn.has(name) && name === CORE_FILE) builtIn.set(name, parseModule(name, coreModuleText()));
  return builtIn.get(name);
}

// Comments are read from the text, so the parser is spared them.
const PARSING = { languageVersion: ts.ScriptTarget.ESNext, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };

export function parseModule(name: string, text: string): ts.SourceFile {
  return parse(name, text, PARSING);
}

/** Every other file sees what a script declares, with or without `export`. */
export function parseScript(name: string, text: string): ts.SourceFile {
  return parse(name, text, { ...PARSING, setExternalModuleIndicator() {} });
}

function parse(name: string, text: string, options: ts.CreateSourceFileOptions): ts.SourceFile {
  return meteredParse(text, () => ts.createSourceFile(name, text, options, true, ts.ScriptKind.TS));
}

/** Finds the file that an import names: one of the program's own, {@link CORE_FILE} or none. */
export type ResolveImport = (specifier: string, importer: string) => string | undefined;

/** A checker of just these files. It touches neither the disk nor the network, and runs nothing. */
export function checkerOf(files: ts.SourceFile[], resolve: ResolveImport): ts.TypeChecker {
  const byName = new Map(files.map((file) => [file.fileName, file]));
  const host: ts.CompilerHost = {
    getSourceFile: (name) => byName.get(name) ?? builtInFile(name),
    fileExists: (name) => byName.has(name),
    readFile: () => undefined,
    writeFile() {},
    getDefaultLibFileName: () => LIBRARY_FILE,
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    resolveModuleNameLiterals: (specifiers, importer) =>
      specifiers.map(({ text }) => {
        const resolvedFileName = resolve(text, importer);
        return { resolvedModule: resolvedFileName ? { resolvedFileName, extension: ts.Extension.Ts } : undefined };
      }),
  };
  return meteredChecker(ts.createProgram([LIBRARY_FILE, ...byName.keys()], OPTIONS, host));
}

/** A script that any checker can be asked about, though it is no part of its program. */
export function parseLateScript(name: string, text: string): ts.SourceFile {
  const file = parseScript(name, text);
  ts.bindSourceFile(file, OPTIONS);
  return file;
}
