import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "./specs.js";

export const COMPILERS = { "5.9": "typescript5", "7": "typescript" };

const STRICTEST = {
  strict: true,
  exactOptionalPropertyTypes: true,
  noUncheckedIndexedAccess: true,
  noUnusedLocals: true,
  noUnusedParameters: true,
  verbatimModuleSyntax: true,
  skipLibCheck: false,
  target: "es2022",
  module: "nodenext",
  types: ["node"],
};

/** Compiles `files` in place. Resolves to the compiler's complaints: "" if it has none. */
export async function compile(project, version, files, options = {}) {
  const config = `tsconfig.${version}.json`;
  project.write(config, JSON.stringify({ compilerOptions: { ...STRICTEST, ...options }, files }));
  const tsc = join(ROOT, "node_modules", COMPILERS[version], "bin", "tsc");
  return run(project, [tsc, "-p", config]).catch((error) => error.stdout || error.message);
}

export async function run({ folder }, args) {
  return (await promisify(execFile)(process.execPath, args, { cwd: folder })).stdout;
}
