import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Plugin } from "esbuild";

const ENTRY = "generator/read/typescript/compiler/api.ts";

const MORPH = createRequire(import.meta.url).resolve("ts-morph");
const COMPILER = createRequire(MORPH).resolve("@ts-morph/common/dist/typescript.js");

/** The parser, the checker, the printer, and the methods that nodes and types have. */
const WANTED = /^src\/(?:compiler\/|services\/(?:services|utilities)\.ts)/;
/** Only emitting JavaScript, building and watching call these. */
const UNWANTED =
  /^src\/compiler\/(?:transformers\/(?!utilities|declarations)|tsbuild|watch(?!Utilities)|builder|executeCommandLine|sourcemap)/;

const DIAGNOSTIC_ENTRY = /^ {2}(\w+): diag\(\s*(\d+),\s*(\d)[^,]*,\s*"\w+",([\s\S]*?\),?)$/gm;
const DIAGNOSTIC_USE = /\bDiagnostics\.(\w+)/g;

/**
 * Gives read/ only the parts of ts-morph's compiler that it uses. Loading all of it takes longer than everything
 * else that `generate` does.
 */
export function slimCompiler(root: string): Plugin {
  return {
    name: "slim-compiler",
    setup(build) {
      build.onLoad({ filter: /api\.ts$/ }, (module) =>
        module.path === path.join(root, ENTRY)
          ? { contents: `export * as ts from ${JSON.stringify(COMPILER)};` }
          : undefined,
      );
      build.onLoad({ filter: /typescript\.js$/ }, (module) =>
        module.path === COMPILER ? { contents: asModule(readFileSync(COMPILER, "utf8"), namesUsed(root)) } : undefined,
      );
    },
  };
}

/** The compiler's own licence stands at the top of its file, and not in its package's. */
export function compilerNotice(): string {
  const [header = ""] = /\/\*![\s\S]*?\*\//.exec(readFileSync(COMPILER, "utf8")) ?? [];
  return `\nThe TypeScript compiler in @ts-morph/common, with unused parts left out (Apache-2.0)\n\n${header}\n`;
}

/** The file is a bundle in which a comment names each source. As an ES module, what isn't exported can be dropped. */
function asModule(text: string, names: ReadonlySet<string>): string {
  const [opening = "", ...sections] = text.split(/^\/\/ (?=src\/)/m);
  const helpers = opening.slice(opening.indexOf("var __defProp"));
  const kept = sections.filter((section) => WANTED.test(section) && !UNWANTED.test(section));
  const code = withShortDiagnostics(kept.map((section) => `// ${section}`).join(""));
  const declared = [...code.matchAll(/^(?:function|var) (\w+)/gm)].map(([, name = ""]) => name);
  // Without `process` the compiler starts as it does in a browser, and sets up no access to the disk.
  return `const process = undefined;\n${helpers}${code}\nexport { ${declared.filter((name) => names.has(name)).join(", ")} };`;
}

/** The table of messages gives each three times: as a name, as a key for translations and as text. This keeps the text. */
function withShortDiagnostics(code: string): string {
  const used = new Set([...code.matchAll(DIAGNOSTIC_USE)].map(([, name]) => name));
  const shortNames = new Map<string, string>();
  const shortened = code.replace(DIAGNOSTIC_ENTRY, (_entry, name, number, category, rest) => {
    shortNames.set(name, `d${number}`);
    return used.has(name) ? `d${number}: diag(${number}, ${category}, "", ${rest}` : "";
  });
  return shortened.replace(DIAGNOSTIC_USE, (_use, name) => `Diagnostics.${shortNames.get(name) ?? name}`);
}

function namesUsed(root: string): Set<string> {
  const folder = path.join(root, "generator/read");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
  const texts = files.map((file) => readFileSync(path.join(folder, file), "utf8"));
  return new Set(texts.flatMap((text) => [...text.matchAll(/\bts\.(\w+)/g)].map(([, name = ""]) => name)));
}
