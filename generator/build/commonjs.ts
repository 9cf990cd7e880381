import { transform } from "esbuild";
import { DEFERRED } from "./parts.js";

/** CommonJS reads an imported name where it is used, so a proxy can put off the loading until then. */
const DEFERRING_REQUIRE = `require = ((load) => (path) => {
  if (!path.startsWith("${DEFERRED}")) return load(path);
  let loaded;
  return new Proxy({}, { get: (_, name) => (loaded ??= load(path.slice(${DEFERRED.length})))[name] });
})(require);`.replace(/\n */g, " ");

/** esbuild splits only ES modules into chunks, and Node.js loads CommonJS faster. */
export async function toCommonJs(chunk: string): Promise<string> {
  const { code } = await transform(chunk, {
    format: "cjs",
    minify: true,
    supported: { "dynamic-import": false },
  });
  return `"use strict";${DEFERRING_REQUIRE}\n${code}`;
}

const MODULE = 'const module = process.getBuiltinModule("node:module");';

const loading = (path: string): string => `module.createRequire(import.meta.url)(${JSON.stringify(path)})`;

/** The ES module that runs the chunk at `path`. */
export function programOf(path: string): string {
  return ["#!/usr/bin/env node", MODULE, `${loading(path)};`, ""].join("\n");
}

/** The ES module that exports `names` from the chunk at `path`. */
export function libraryOf(path: string, names: string[]): string {
  return [MODULE, `export const { ${names.join(", ")} } = ${loading(path)};`, ""].join("\n");
}
