import { chmodSync, copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build, type Metafile } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { libraryOf, programOf, toCommonJs } from "./commonjs.js";
import { compilerNotice, slimCompiler } from "./compiler.js";
import { notices } from "./notices.js";
import { deferParts, PACKAGE_PARTS, partSources } from "./parts.js";
import { precompute, VALIDATOR_PARTS } from "./precompute.js";

export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));

const ENTRIES = { cli: "generator/cli/main.ts", library: "generator/index.ts" };

const SCHEMAS = {
  "config.schema.json": "generator/model/config.schema.json",
  "extensions.schema.json": "generator/catalogue/catalogue.schema.json",
  "report.schema.json": "generator/report/report.schema.json",
};

const OPTIONS = {
  absWorkingDir: ROOT,
  outExtension: { ".js": ".cjs" },
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  // json-schema-to-typescript asks for js-yaml only to read files, which extgen never has it do.
  external: [...Object.keys(manifest.dependencies), "js-yaml"],
  legalComments: "none",
  logLevel: "error",
  metafile: true,
} satisfies BuildOptions;

/** Bundles the CLI and the library into `folder`. That starts faster than hundreds of modules, and installs fewer. */
export async function bundle(folder: string): Promise<void> {
  const chunks = path.join(folder, "chunks");
  const parts = await buildParts(chunks);
  const main = await buildChunks(chunks);
  const names = Object.values(main.outputs).find(({ entryPoint }) => entryPoint === ENTRIES.library)?.exports ?? [];
  writeFileSync(path.join(folder, "index.js"), libraryOf("./chunks/library.cjs", names));
  writeFileSync(path.join(folder, "extgen.js"), programOf("./chunks/cli.cjs"));
  chmodSync(path.join(folder, "extgen.js"), 0o755);
  writeFileSync(
    path.join(folder, "THIRD-PARTY-NOTICES.txt"),
    notices(ROOT, Object.keys({ ...main.inputs, ...parts.inputs })) + compilerNotice(),
  );
  mkdirSync(path.join(folder, "schemas"), { recursive: true });
  for (const [name, source] of Object.entries(SCHEMAS))
    copyFileSync(path.join(ROOT, source), path.join(folder, "schemas", name));
}

async function buildParts(outdir: string): Promise<Metafile> {
  const parts = { ...PACKAGE_PARTS, ...VALIDATOR_PARTS };
  const entryPoints = Object.keys(parts).map((name) => ({ in: `part:${name}`, out: name }));
  const plugins = [partSources(parts, ROOT)];
  return (await build({ ...OPTIONS, entryPoints, outdir, format: "cjs", plugins })).metafile;
}

/** Each `import()` in the source starts a chunk, and what several of those need gets a chunk of its own. */
async function buildChunks(outdir: string): Promise<Metafile> {
  const { metafile, outputFiles } = await build({
    ...OPTIONS,
    entryPoints: ENTRIES,
    outdir,
    format: "esm",
    splitting: true,
    write: false,
    plugins: [deferParts, precompute(ROOT), slimCompiler(ROOT)],
  });
  await Promise.all(outputFiles.map(async (file) => writeFileSync(file.path, await toCommonJs(file.text))));
  return metafile;
}
