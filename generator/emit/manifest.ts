import { CATALOGUE_FILE } from "../catalogue/format.js";
import type { PackageConfig } from "../model/config.js";
import type { JsonObject } from "../model/json.js";

const PEERS = {
  "@modelcontextprotocol/client": ">=2.0.0",
  "@modelcontextprotocol/sdk": ">=1.29.0",
  "@modelcontextprotocol/server": ">=2.0.0",
};

/** The generated package.json. */
export function manifest(options: PackageConfig & { name: string }, subpaths: string[]): JsonObject {
  const { name, version = "0.1.0", license, repository } = options;
  const entry = (stem: string): JsonObject => ({ types: `./${stem}.d.ts`, default: `./${stem}.js` });
  const modules = new Map(subpaths.map((subpath) => [subpath, `extensions/${subpath}`])).set(
    "icons",
    "runtime/icons/index",
  );
  return {
    name,
    version,
    description:
      options.description ?? "Typed guards, validators and SDK plugins for Model Context Protocol extensions.",
    ...(license && { license }),
    ...(repository && { repository: { type: "git", url: gitUrl(repository) } }),
    keywords: ["mcp", "modelcontextprotocol", "mcp-extension"],
    type: "module",
    sideEffects: false,
    engines: { node: ">=20.19" },
    types: "./index.d.ts",
    exports: {
      ".": entry("index"),
      ...Object.fromEntries([...modules].map(([subpath, stem]) => [`./${subpath}`, entry(stem)])),
      [`./${CATALOGUE_FILE}`]: `./${CATALOGUE_FILE}`,
      "./package.json": "./package.json",
    },
    // For `"module": "commonjs"` in TypeScript 5, which ignores `exports`.
    typesVersions: { "*": Object.fromEntries([...modules].map(([subpath, stem]) => [subpath, [`./${stem}.d.ts`]])) },
    files: ["index.js", "index.d.ts", "extensions", "runtime", CATALOGUE_FILE],
    peerDependencies: PEERS,
    peerDependenciesMeta: Object.fromEntries(Object.keys(PEERS).map((peer) => [peer, { optional: true }])),
  };
}

/** The form that npm would rewrite a web address to. */
function gitUrl(repository: string): string {
  return repository.startsWith("https://") ? `git+${repository.replace(/(?:\.git)?\/?$/, ".git")}` : repository;
}
