import path from "node:path";
import standalone from "ajv/dist/standalone/index.js";
import type { Plugin } from "esbuild";
import { CORE_TYPES } from "../core/types.js";
import { RUNTIME } from "../emit/runtime.js";
import {
  ajv07,
  ajv2020,
  validateCatalogue,
  validateConfig,
  validateDraft07,
  validateDraft2020,
} from "../schema/ajv-validators.js";
import { deferredPart, type Parts } from "./parts.js";

const VALIDATORS = {
  validateDraft2020: standalone.default(ajv2020, validateDraft2020),
  validateDraft07: standalone.default(ajv07, validateDraft07),
  validateConfig: standalone.default(ajv07, validateConfig),
  validateCatalogue: standalone.default(ajv07, validateCatalogue),
};

/** A run needs few of the validators, so each is a part that exports it under its name. */
export const VALIDATOR_PARTS: Parts = Object.fromEntries(
  Object.entries(VALIDATORS).map(([name, code]) => [name, `${code};\nmodule.exports = { ${name}: module.exports };`]),
);

/** Replaces the modules that do the same slow work on every start with their results. */
export function precompute(root: string): Plugin {
  const replacements = new Map([
    ["generator/emit/runtime.ts", `export const RUNTIME = ${JSON.stringify(RUNTIME)};`],
    ["generator/core/types.ts", `export const CORE_TYPES = JSON.parse(${JSON.stringify(JSON.stringify(CORE_TYPES))});`],
    [
      "generator/schema/ajv-validators.ts",
      Object.keys(VALIDATORS)
        .map((name) => `export { ${name} } from "${deferredPart(name)}";`)
        .join("\n"),
    ],
  ]);
  return {
    name: "precompute",
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, (module) => {
        const contents = replacements.get(path.relative(root, module.path).split(path.sep).join("/"));
        return contents === undefined ? undefined : { contents };
      });
    },
  };
}
