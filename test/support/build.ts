import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { bundle, ROOT } from "../../generator/build/bundle.js";

/** Builds the CLI for this run alone: the tests that pack extgen rebuild dist/ while the others run. */
export default async function setup() {
  const cache = path.join(ROOT, "node_modules/.cache");
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(path.join(cache, "extgen-"));
  await bundle(folder);
  writeFileSync(path.join(folder, "package.json"), '{ "type": "module" }');
  process.env.EXTGEN_BIN = path.join(folder, "extgen.js");
  return () => rmSync(folder, { recursive: true, force: true });
}
