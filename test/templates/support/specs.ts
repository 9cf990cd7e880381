import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { generatePackage } from "../../support/generate.js";
import { ROOT, sandbox } from "../../support/sandbox.js";
import { spec as document, object } from "../../support/specs.js";

export const requiring = (properties, more = {}) => object(properties, { required: Object.keys(properties), ...more });
export const closed = (properties) => requiring(properties, { additionalProperties: false });

/** A spec with a fallback. `blocks` maps a fence's label to its schema. */
export function spec(id, blocks, { fallback = "core", notes = "Answer with plain text.", front = "" } = {}) {
  return document({ id, blocks, front: `fallback: ${fallback}\n${front}`.trim(), body: `## Fallback\n\n${notes}` });
}

const strings = { type: "array", items: { type: "string" } };

// Closed, so that a `_meta` that wasn't allowed for fails.
export const SEARCH_BLOCKS = {
  "settings=client": { type: "object", required: ["formats"], properties: { formats: strings } },
  "settings=server": { type: "object", properties: { limit: { type: "integer" } } },
  "params=search/query": closed({ q: { type: "string" } }),
  "result=search/query": closed({ hits: strings }),
  "params=search/found from=server": closed({ count: { type: "integer" } }),
  "params=search/opened from=client": closed({ hit: { type: "string" } }),
  "params=search/confirm from=server": closed({ q: { type: "string" } }),
  "result=search/confirm": closed({ ok: { type: "boolean" } }),
};

export const SEARCH = spec("com.example/search", SEARCH_BLOCKS);

export const AUDIT = spec(
  "com.example/audit",
  { "settings=client": closed({ tenant: { type: "string" } }) },
  { fallback: "reject" },
);

export const SPECS = { "specs/search.md": SEARCH, "specs/audit.md": AUDIT };

/** A sandbox in which the SDKs resolve and packages can be generated. */
export function sdkProject() {
  const box = sandbox({ "package.json": { type: "module" } });
  const link = (name, target = join(ROOT, "node_modules", name)) =>
    symlinkSync(target, box.at(`node_modules/${name}`), "junction");
  mkdirSync(box.at("node_modules"));
  for (const name of ["@modelcontextprotocol", "@types", "mcp-server-2.4"]) link(name);
  return {
    ...box,
    link,
    /** Resolves to the package's folder and a function that imports an extension's module. */
    async generate(specs, name = "mcp-extensions") {
      const root = box.at(`node_modules/${name}`);
      await generatePackage(specs, root, name);
      return { root, load: (subpath) => box.import(`node_modules/${name}/extensions/${subpath}.js`) };
    },
    /** Writes and compiles `files`, more strictly than most projects would. Gives the errors. */
    compile(files, compiler = "typescript", flags = ["--types", "node"]) {
      const stricter = [
        "--noUncheckedIndexedAccess",
        "--noUnusedLocals",
        "--noUnusedParameters",
        "--verbatimModuleSyntax",
      ];
      return box.write(files).typecheck(Object.keys(files), compiler, [...stricter, "--noEmit", "false", ...flags]);
    },
    node: (...args) => box.run(process.execPath, args).output,
  };
}
