import { realpathSync } from "node:fs";
import path from "node:path";
import standalone from "ajv/dist/standalone/index.js";
import type { Plugin } from "esbuild";
import { RECURSIVE } from "json-schema-to-typescript/dist/src/references.js";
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

/** The compiler of checks takes one constant from this module, which would bring the whole resolver of files with it. */
const REFERENCES = "node_modules/json-schema-to-typescript/dist/src/references.js";

/** Replaces the modules that do the same slow work on every start with their results. */
export function precompute(root: string): Plugin {
  const replacements: [file: string, code: string][] = [
    [REFERENCES, `exports.RECURSIVE = ${JSON.stringify(RECURSIVE)};`],
    ["generator/emit/runtime.ts", `export const RUNTIME = ${JSON.stringify(RUNTIME)};`],
    ["generator/core/types.ts", `export const CORE_TYPES = JSON.parse(${JSON.stringify(JSON.stringify(CORE_TYPES))});`],
    [
      "generator/schema/ajv-validators.ts",
      Object.keys(VALIDATORS)
        .map((name) => `export { ${name} } from "${deferredPart(name)}";`)
        .join("\n"),
    ],
  ];
  const byPath = new Map(replacements.map(([file, code]) => [realpathSync(path.join(root, file)), code]));
  return {
    name: "precompute",
    setup(build) {
      build.onLoad({ filter: /\.[jt]s$/ }, (module) => {
        const contents = byPath.get(module.path);
        return contents === undefined ? undefined : { contents };
      });
    },
  };
}
