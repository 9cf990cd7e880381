import { transformSync } from "oxc-transform";

export interface Transpiled {
  js: string;
  /** Empty if not asked for. */
  dts: string;
}

/** TypeScript to JavaScript and declarations, without type checking. */
export function transpile(file: string, source: string, declarations = true): Transpiled {
  const typescript = declarations ? { declaration: {} } : {};
  const { code, declaration, errors } = transformSync(file, source, { typescript, target: "es2022" });
  if (errors[0]) throw new Error(errors[0].codeframe ?? errors[0].message);
  return { js: code, dts: declaration ?? "" };
}
