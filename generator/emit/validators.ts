import { compile } from "json-schema-to-typescript";
import type { SchemaSet } from "./schema-set.js";
import { tuned } from "./tuning.js";

/** What json-schema-to-typescript makes of a document, taken apart so that helpers can stand once in a package. */
export interface Compiled {
  /** The exported type aliases. */
  types: string;
  /** For each type that has a validator, the expression for its check function. */
  checks: Map<string, string>;
  /** The check functions and their constants. */
  code: string;
  /** The declarations that `code` needs, by name. */
  helpers: Map<string, string>;
}

/** The generator needs a root beside the definitions. Its check becomes a helper. */
const ROOT = "AnyObject";
const ANY_OBJECT = "{\n  [k: string]: unknown;\n}";
const SEPARATOR = "\n\n// prettier-ignore\n";

/** Compiles every schema of the set to a type and a check function. It reads no file and no URL. */
export async function compileDefinitions(set: SchemaSet): Promise<Compiled> {
  const output = await compile({ ...set.document(), type: "object" }, ROOT, {
    validators: true,
    validateFormats: false,
    unreachableDefinitions: true,
    bannerComment: "",
    // Aliases without an index signature are assignable to the SDKs' JSON types, and a mistyped field doesn't compile.
    declarationStyle: "type",
    additionalProperties: false,
    // A tuple type for `minItems` would refuse an ordinary array.
    ignoreMinAndMaxItems: true,
    $refOptions: { resolve: { file: false, http: false } },
  });
  const [types = "", ...declarations] = output.trimEnd().split(SEPARATOR);
  const compiled: Compiled = {
    types: [
      types.replace(`export type ${ROOT} = ${ANY_OBJECT};`, "").trim(),
      ...set.anyObjects.map((name) => `export type ${name} = ${ANY_OBJECT};`),
    ].join("\n"),
    checks: new Map(set.anyObjects.map((name) => [name, `check${ROOT}`])),
    code: "",
    helpers: new Map(),
  };
  for (const declaration of declarations) {
    const [, keyword, name = ""] = /^(export const|interface|function|const|let) (\w+)/.exec(declaration) ?? [];
    if (keyword === "interface" || name === ROOT) continue;
    if (keyword === "export const")
      compiled.checks.set(name, /validator\("\w+", (.*)\);$/.exec(declaration)?.[1] ?? "");
    else if (name === `check${ROOT}` || !/^(?:check|c\d+$)/.test(name)) compiled.helpers.set(name, declaration);
    else compiled.code += `${declaration.replace(/^(const \w+: any = )new /, "$1/* @__PURE__ */ new ")}\n`;
  }
  return { ...compiled, code: tuned(compiled.code, compiled.helpers) };
}

/** The source of the module that holds the helpers of all the extensions. */
export function helpersSource(modules: Compiled["helpers"][]): string {
  const merged = new Map<string, string>();
  for (const [name, code] of modules.flatMap((helpers) => [...helpers])) {
    // One helper has a longer form, for modules with unions. It serves the others too.
    if (code.length > (merged.get(name)?.length ?? 0)) merged.set(name, code);
  }
  const declarations = [...merged.keys()].sort().map((name) => `export ${merged.get(name)}`);
  return `// These helpers come from json-schema-to-typescript (MIT licence, Copyright Boris Cherny).\n${declarations.join("\n")}\n`;
}
