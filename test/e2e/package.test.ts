import { symlinkSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { CORPUS, hasCorpus, ROOT, sandbox } from "../support/sandbox.js";
import { spec } from "../support/specs.js";

const UI = "io.modelcontextprotocol/ui";

const SOURCES = [
  ["the project's description of MCP Apps", path.join(ROOT, "specs/ui.md")],
  ...(hasCorpus
    ? [["the real MCP Apps document", path.join(CORPUS, "specs/apps-2026-01-26/specification/2026-01-26/apps.mdx")]]
    : []),
];

describe.each(SOURCES)("the package from %s, packed and installed alone", (_, document) => {
  const [maker, user] = [sandbox(), sandbox({ "package.json": { type: "module" } })];

  beforeAll(() => {
    expect(maker.extgen(["generate", document, "--out", "out", "--name", "pkg"]).status).toBe(0);
    expect(maker.run("npm", ["pack", "./out"]).status).toBe(0);
    expect(user.run("npm", ["install", "--offline", "--no-audit", maker.at("pkg-0.1.0.tgz")]).status).toBe(0);
  });

  test.each([
    ["use.mjs", 'import { hasExtension } from "pkg";'],
    ["use.cjs", 'const { hasExtension } = require("pkg");'],
  ])("gives the truth table in %s", (file, load) => {
    const script = `${load}
      const settings = [{ mimeTypes: ["text/html"] }, {}, { mimeTypes: 5 }, null, [], true, undefined];
      const row = (value) => [undefined, "client", "server"].map((side) => +hasExtension({ extensions: { "${UI}": value } }, "${UI}", side));
      console.log(settings.map((value) => row(value).join("")).join(" "));`;
    const { output } = user
      .write({ [file]: script })
      .run(process.execPath, ["--disallow-code-generation-from-strings", file]);
    expect(output).toBe("111 101 001 000 000 000 000\n");
  });

  test.each(["typescript", "typescript5"])("narrows capabilities, the SDKs' too, in %s", (compiler) => {
    const sdkUser = sandbox({ "package.json": { type: "module" }, "node_modules/.keep": "" });
    symlinkSync(user.at("node_modules/pkg"), sdkUser.at("node_modules/pkg"));
    symlinkSync(
      path.join(ROOT, "node_modules/@modelcontextprotocol"),
      sdkUser.at("node_modules/@modelcontextprotocol"),
    );
    const use = (type, n) => `export function use${n}(caps: ${type}) {
      if (hasExtension(caps, "${UI}")) {
        const types: string[] | undefined = caps.extensions["${UI}"].mimeTypes;
        // @ts-expect-error: without a side, it may be missing
        caps.extensions["${UI}"].mimeTypes.length;
        return types?.includes("text/html;profile=mcp-app");
      }
      // @ts-expect-error
      hasExtension(caps, "io.modelcontextprotocol/iu");
      return hasExtension(caps, "${UI}", "client") && caps.extensions["${UI}"].mimeTypes[0]?.startsWith("text/");
    }`;
    const source = `import type * as v2 from "@modelcontextprotocol/server";
      import type * as v1 from "@modelcontextprotocol/sdk/types.js";
      import { hasExtension } from "pkg";
      import type { ClientSettings, ServerSettings } from "pkg/ui";
      ${["unknown", "any", "{ extensions: Record<string, object> }", "v2.ClientCapabilities | undefined", "v2.ServerCapabilities", "v1.ClientCapabilities"].map(use).join("\n")}
      export const kept = (caps: v2.ClientCapabilities | undefined, old: v1.ServerCapabilities) =>
        hasExtension(caps, "${UI}") && hasExtension(old, "${UI}") && [caps.elicitation, caps.extensions["a/b"], old.tools];
      export const declare = (a: ClientSettings, b: ServerSettings): v2.ClientCapabilities => ({ extensions: { a, b } });`;
    expect(sdkUser.write({ "use.ts": source }).typecheck(["use.ts"], compiler, ["--skipLibCheck"])).toBe("");
  });

  test("has types for a CommonJS project, with old and new resolution", () => {
    const box = user.write({ "old.cts": 'import { id } from "pkg/ui";\nimport { Icon } from "pkg/icons";\nid; Icon;' });
    for (const module of ["commonjs", "nodenext"]) {
      expect(box.typecheck(["old.cts"], "typescript5", ["--module", module])).toBe("");
    }
  });

  test("has declarations that need no other package", () => {
    const source = 'import "pkg";\nimport "pkg/ui";\nimport "pkg/icons";';
    expect(user.write({ "all.ts": source }).typecheck(["all.ts"], "typescript", ["--lib", "es2022"])).toBe("");
  });
});

test("VERBOSE in the environment puts nothing into the JSON on stdout", () => {
  const args = ["generate", "--name", "pkg", "--format", "json"];
  const { stdout } = sandbox({ "specs/search.md": spec() }).extgen(args, { env: { VERBOSE: "1" } });
  expect(JSON.parse(stdout).ok).toBe(true);
});
