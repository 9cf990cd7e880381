import { chmodSync, copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { compilerNotice, slimCompiler } from "./compiler.js";
import { notices } from "./notices.js";
import { precompute } from "./precompute.js";

export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));

const SCHEMAS = {
  "config.schema.json": "generator/model/config.schema.json",
  "extensions.schema.json": "generator/catalogue/catalogue.schema.json",
  "report.schema.json": "generator/report/report.schema.json",
};

/** Bundles the CLI and the library into `folder`. That starts faster than hundreds of modules, and installs fewer. */
export async function bundle(folder: string): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: { extgen: "generator/cli/main.ts", index: "generator/index.ts" },
    outdir: folder,
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    mainFields: ["module", "main"],
    external: Object.keys(manifest.dependencies),
    // The bundled CommonJS packages call `require` for Node's built-ins.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    legalComments: "none",
    logLevel: "error",
    metafile: true,
    plugins: [precompute(ROOT), slimCompiler(ROOT)],
  });
  chmodSync(path.join(folder, "extgen.js"), 0o755);
  writeFileSync(
    path.join(folder, "THIRD-PARTY-NOTICES.txt"),
    notices(ROOT, Object.keys(metafile.inputs)) + compilerNotice(),
  );
  mkdirSync(path.join(folder, "schemas"), { recursive: true });
  for (const [name, source] of Object.entries(SCHEMAS))
    copyFileSync(path.join(ROOT, source), path.join(folder, "schemas", name));
}
