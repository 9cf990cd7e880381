import type { Plugin } from "esbuild";

/** Packages that most runs import and never use. */
const PACKAGES = ["yaml", "character-entities", "@eslint-community/regexpp"];
/** Node's own modules that are slow to load, and that many runs never call. */
const BUILT_INS = /^node:(?:child_process|crypto)$/;

/** An import of names from `deferred:PATH` loads PATH when the first is used. `import *` would find none. */
export const DEFERRED = "deferred:";

/** The source of each module that gets a file of its own, by the file's name. */
export type Parts = Record<string, string>;

const partName = (specifier: string): string => specifier.replace(/^@.*\//, "");

export const PACKAGE_PARTS: Parts = Object.fromEntries(
  PACKAGES.map((name) => [partName(name), `module.exports = require(${JSON.stringify(name)});`]),
);

export function deferredPart(name: string): string {
  return `${DEFERRED}./${name}.cjs`;
}

/** For the build of the parts, whose entry points are `part:NAME`. */
export function partSources(parts: Parts, root: string): Plugin {
  return {
    name: "part-sources",
    setup(build) {
      build.onResolve({ filter: /^part:/ }, ({ path }) => ({ path: path.slice("part:".length), namespace: "part" }));
      build.onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
        contents: parts[path] ?? "",
        resolveDir: root,
      }));
    },
  };
}

/** For the main build, which then leaves the parts out. */
export const deferParts: Plugin = {
  name: "defer-parts",
  setup(build) {
    const packages = new RegExp(`^(?:${PACKAGES.join("|")})$`);
    build.onResolve({ filter: packages }, ({ path }) => ({ path: deferredPart(partName(path)), external: true }));
    build.onResolve({ filter: BUILT_INS }, ({ path }) => ({ path: DEFERRED + path, external: true }));
    build.onResolve({ filter: new RegExp(`^${DEFERRED}`) }, ({ path }) => ({ path, external: true }));
  },
};
