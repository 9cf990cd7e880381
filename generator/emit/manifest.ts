import { CATALOGUE_FILE } from "../catalogue/format.js";
import type { PackageConfig } from "../model/config.js";
import type { JsonObject } from "../model/json.js";
import type { Entry, MainEntry } from "./entries.js";

/** The generated package.json. It names no SDK as a peer: the package imports none, and installs beside any. */
export function manifest(options: PackageConfig & { name: string }, entries: MainEntry[]): JsonObject {
  const { name, version = "0.1.0", license, repository } = options;
  const entry = (stem: string): JsonObject => ({ types: `./${stem}.d.ts`, default: `./${stem}.js` });
  const stems = entries
    .flatMap((it) => [it, ...it.revisions])
    .map(({ subpath, stem }) => [subpath, `extensions/${stem}`] as const);
  const modules = new Map<string, string>(stems).set("icons", "runtime/icons/index");
  const schemas = entries.flatMap((it) => {
    const schemaOf = ({ subpath }: Entry, { stem }: Entry): string[] => [
      `./${subpath}/schema.json`,
      `./extensions/${stem}.schema.json`,
    ];
    const main = (it.spansRevisions && it.revisions.at(-1)) || it;
    return [schemaOf(it, main), ...it.revisions.map((revision) => schemaOf(revision, revision))];
  });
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
      ...Object.fromEntries(schemas),
      // So that a project which emits declarations can name the types that the functions return.
      "./runtime/*.js": { types: "./runtime/*.d.ts", default: "./runtime/*.js" },
      [`./${CATALOGUE_FILE}`]: `./${CATALOGUE_FILE}`,
      "./package.json": "./package.json",
    },
    // For `"module": "commonjs"` in TypeScript 5, which ignores `exports`.
    typesVersions: { "*": Object.fromEntries([...modules].map(([subpath, stem]) => [subpath, [`./${stem}.d.ts`]])) },
    files: ["index.js", "index.d.ts", "extensions", "runtime", CATALOGUE_FILE],
  };
}

/** The form that npm would rewrite a web address to. */
function gitUrl(repository: string): string {
  return repository.startsWith("https://") ? `git+${repository.replace(/(?:\.git)?\/?$/, ".git")}` : repository;
}
