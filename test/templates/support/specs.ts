import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { generatePackage } from "../../support/generate.js";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const closed = (properties, required = Object.keys(properties)) => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});

/** A spec in the declared form. `blocks` maps a fence's label to its schema. */
export function spec(id, blocks, { fallback = "core", notes = "Answer with plain text.", frontMatter = "" } = {}) {
  const fences = Object.entries(blocks).map(
    ([label, schema]) => `\`\`\`json ${label}\n${JSON.stringify(schema)}\n\`\`\`\n`,
  );
  return `---\nextension: ${id}\nfallback: ${fallback}\n${frontMatter}---\n# Spec\n\n${fences.join("\n")}\n## Fallback\n\n${notes}\n`;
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

/** A project in a temporary folder, in which the SDKs resolve and packages can be generated. */
export function temporaryProject() {
  const folder = mkdtempSync(join(tmpdir(), "extgen-"));
  const modules = join(folder, "node_modules");
  const link = (name, target = join(ROOT, "node_modules", name)) =>
    symlinkSync(target, join(modules, name), "junction");
  mkdirSync(modules);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  for (const name of ["@modelcontextprotocol", "@types", "zod", "mcp-server-2.4"]) link(name);
  return {
    folder,
    link,
    write: (file, text) => writeFileSync(join(folder, file), text),
    remove: () => rmSync(folder, { recursive: true, force: true }),
    /** Resolves to the package's folder and a function that imports an extension's module. */
    async generate(specs, name = "mcp-extensions") {
      const root = join(modules, name);
      await generatePackage(specs, root, name);
      return { root, load: (subpath) => import(pathToFileURL(join(root, "extensions", `${subpath}.js`)).href) };
    },
  };
}
