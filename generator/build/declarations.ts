import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import path from "node:path";

/** Writes to `folder` the declarations that the library's entry point reaches, and no others. */
export function declarations(root: string, folder: string): void {
  const all = `${folder}-all`;
  const tsc = (...args: string[]): string =>
    execFileSync(process.execPath, [path.join(root, "node_modules/typescript/bin/tsc"), ...args], {
      cwd: root,
      encoding: "utf8",
    });
  tsc("--emitDeclarationOnly", "--noCheck", "--outDir", all);
  const reached = tsc("--ignoreConfig", "--listFilesOnly", path.join(all, "generator/index.d.ts"));
  for (const file of reached.trim().split(/\r?\n/)) {
    const relative = path.relative(all, file);
    if (!relative.startsWith("..")) cpSync(file, path.join(folder, relative));
  }
  rmSync(all, { recursive: true });
}
