import { ts } from "ts-morph";

// The build replaces this module with just the parts of the compiler that read/ uses, which load much faster.
export { ts };

// The compiler has these, but leaves them out of its declarations. Its version is pinned, and tests use each.
declare module "ts-morph" {
  namespace ts {
    function bindSourceFile(file: ts.SourceFile, options: ts.CompilerOptions): void;
    const objectAllocator: {
      getIdentifierConstructor(): new (kind: ts.SyntaxKind, start: number, end: number) => object;
      getTypeConstructor(): new (checker: ts.TypeChecker, flags: ts.TypeFlags) => { value?: unknown };
    };
    interface SourceFile {
      parseDiagnostics: ts.DiagnosticWithLocation[];
    }
  }
}
