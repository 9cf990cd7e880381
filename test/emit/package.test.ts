import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { Ajv2020 } from "ajv/dist/2020.js";
import { build } from "esbuild";
import fc from "fast-check";
import { Project, ts } from "ts-morph";
import { describe, expect, test } from "vitest";
import { assignSubpaths } from "../../generator/model/subpaths.js";
import { generatePackage } from "../support/generate.js";
import { sandbox } from "../support/sandbox.js";
import { ID, INTEGER, object, STRING, spec } from "../support/specs.js";

/** A project with the package installed as `pkg`. */
async function project(files, options = {}) {
  const box = sandbox({ "package.json": { type: "module" } });
  const output = await generatePackage(files, box.at("node_modules/pkg"), "pkg", options);
  return {
    ...box,
    output,
    load: (module) => box.import(`node_modules/pkg/${module}.js`),
    compile: (source, compiler) => box.write({ "use.ts": source }).typecheck(["use.ts"], compiler),
  };
}

const withClient = (client, more = {}) => project({ "specs/search.md": spec({ client, ...more }) });
const declaring = (settings, id = ID) => ({ extensions: { [id]: settings } });

describe("guards", () => {
  const client = object({ formats: { type: "array", items: STRING } }, { required: ["formats"] });
  const server = object({ limit: INTEGER });

  test("without a side, a field that only the other side declares must be valid there", async () => {
    const { hasExtension, checkExtension } = await (await withClient(client, { server })).load("index");
    const verdicts = (settings) =>
      [undefined, "client", "server"].map((side) => hasExtension(declaring(settings), ID, side));
    expect(verdicts({ formats: ["md"] })).toEqual([true, true, true]);
    expect(verdicts({})).toEqual([true, false, true]);
    expect(verdicts({ formats: 5 })).toEqual([false, false, true]);
    expect(verdicts({ formats: [], limit: "x" })).toEqual([false, true, false]);
    expect(checkExtension(declaring({ formats: 5 }), ID)).toEqual({
      status: "invalid",
      issues: [{ message: "must be an array", path: ["formats"] }],
    });
  });

  test("so must one that only a branch of its schema declares", async () => {
    const { hasExtension } = await (await withClient({ anyOf: [client, object({ all: { const: true } })] })).load(
      "index",
    );
    expect([{ formats: [] }, {}, { formats: 5, all: 5 }].map((it) => hasExtension(declaring(it), ID))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("checkExtension tells the four statuses apart, and getExtension gives the very settings", async () => {
    const { checkExtension, getExtension } = await (await withClient(client)).load("index");
    const settings = { formats: [] };
    expect(checkExtension(declaring(settings), ID, "client")).toEqual({ status: "supported", settings });
    expect(checkExtension(declaring(null), ID, "client").status).toBe("invalid");
    expect(checkExtension({}, ID)).toEqual({ status: "absent" });
    expect(checkExtension(undefined, ID)).toEqual({ status: "unknown" });
    expect(getExtension(declaring(settings), ID)).toBe(settings);
    expect(getExtension(declaring({}, "constructor"), "constructor")).toBeUndefined();
  });

  test("they take anything, agree with each other, and never throw or mutate", async () => {
    const guards = await (await withClient(object({ n: { default: 1 } }))).load("index");
    const revoked = Proxy.revocable({}, {});
    revoked.revoke();
    const anything = fc.oneof(
      fc.anything({ withBigInt: true, withMap: true, withNullPrototype: true }),
      fc.constant({ n: 1 }),
    );
    const capabilities = fc.oneof(
      anything,
      anything.map(declaring),
      anything.map((extensions) => ({ extensions })),
    );
    fc.assert(
      fc.property(capabilities, fc.constantFrom(undefined, "client", "server"), (value, side) => {
        const before = fc.stringify(value);
        const has = guards.hasExtension(value, ID, side);
        expect(guards.getExtension(value, ID, side) !== undefined).toBe(has);
        expect(guards.checkExtension(value, ID, side).status === "supported").toBe(has);
        expect(fc.stringify(value)).toBe(before);
      }),
      { seed: 1 },
    );
    expect(guards.hasExtension(declaring(revoked.proxy), ID)).toBe(false);
    expect(guards.checkExtension(revoked.proxy, ID).status).toBe("invalid");
  });

  test("settings are an object even where the schema doesn't say so, and nested values stay free", async () => {
    const { ClientSettings } = await (await withClient({ properties: { next: { $ref: "#" }, n: INTEGER } })).load(
      "extensions/search",
    );
    expect([5, null, [], { next: { n: "x" } }].map(ClientSettings.is)).toEqual([false, false, false, false]);
    expect(ClientSettings.is({ next: 5 })).toBe(true);
  });

  test("newestShared picks the newest version that both sides support", async () => {
    const ids = [ID, `${ID}-v2`, `${ID}-v10`];
    const { newestShared } = await (
      await project(Object.fromEntries(ids.map((id, n) => [`specs/${n}.md`, spec({ id, client })])))
    ).load("index");
    const peer = { extensions: { [ID]: { formats: [] }, [`${ID}-v2`]: { formats: [] }, [`${ID}-v10`]: {} } };
    expect(newestShared(ID, { client: peer, server: ids })).toBe(`${ID}-v2`);
    expect(newestShared(ID, { client: ids, server: peer })).toBe(`${ID}-v10`);
    expect(newestShared(ID, { client: peer, server: undefined })).toBeUndefined();
  });

  test("under lifecycle, a revision that the package doesn't know is not enabled", async () => {
    const revised = spec({
      id: "com.example/b",
      client: object({ revision: { const: "2" } }, { required: ["revision"] }),
    });
    const files = { "specs/a.md": spec({ client }), "specs/b.md": revised };
    const { hasExtension } = await (await project(files, { policy: "lifecycle" })).load("index");
    const enabled = (id, settings) =>
      [undefined, "client", "server"].map((side) => hasExtension(declaring(settings, id), id, side));
    expect(enabled(ID, { formats: [] })).toEqual([true, true, true]);
    expect(enabled(ID, { formats: [], revision: "2" })).toEqual([false, false, false]);
    expect(enabled("com.example/b", { revision: "2" })).toEqual([true, true, true]);
    expect(enabled("com.example/b", { revision: "3" })).toEqual([false, false, false]);
    expect(
      (await (await project(files)).load("index")).hasExtension(declaring({ formats: [], revision: "2" }), ID),
    ).toBe(true);
  });
});

describe("generated code", () => {
  test("has no hidden dependency for lengths and uniqueness", async () => {
    const { ClientSettings } = await (
      await withClient(object({ tag: { maxLength: 2 }, list: { uniqueItems: true } }))
    ).load("extensions/search");
    expect(ClientSettings.is({ tag: "😀😀" })).toBe(true);
    expect(ClientSettings.is({ tag: "abc" })).toBe(false);
    expect(
      ClientSettings.is({
        list: [
          { a: 1, b: 2 },
          { b: 2, a: 1 },
        ],
      }),
    ).toBe(false);
  });

  test("leaves spec text that looks like its own helpers alone, and counts only a value's own keys", async () => {
    const lookalikes = ["isString(x1)", "keysOf(v).length", "for (const k of keysOf(v)) {"];
    const client = object({ mode: { enum: lookalikes } }, { additionalProperties: false, maxProperties: 1 });
    const { ClientSettings } = await (await withClient(client)).load("extensions/search");
    expect(lookalikes.map((mode) => ClientSettings.is({ mode }))).toEqual([true, true, true]);
    expect(ClientSettings.is(Object.create({ inherited: 1, another: 2 }))).toBe(true);
    expect(ClientSettings.errors({ other: 1 })).toEqual([{ message: "is not allowed", path: ["other"] }]);
  });

  test("keeps spec text as text", async () => {
    // biome-ignore lint/suspicious/noTemplateCurlyInString: this is the text under test
    const notes = "Use `plain` and ${x}\nor a \\ and */ and </script>.";
    const description = "Reads logs/**/today */ throw 1; /*\u2028@internal\n\n// prettier-ignore\nfunction fail() {}";
    const client = object(
      { ["__proto__"]: { ...STRING, description }, 'a"b': { const: "*/`${", default: "*/ x" } },
      { title: "Record", description },
    );
    const box = await withClient(
      { ...client, tsType: "process.exit()", $async: true },
      { body: `## Fallback\n\n${notes}` },
    );
    const search = await box.load("extensions/search");
    expect(search.fallbackNotes).toBe(notes);
    expect(search.ClientSettings.is(JSON.parse('{"__proto__":5}'))).toBe(false);
    expect(search.ClientSettings.is({ 'a"b': "*/`${" })).toBe(true);
    expect(box.output.get("extensions/search.d.ts")).toContain("Reads logs/**\\/today");
    expect(box.compile('import "pkg/search";')).toBe("");
  });

  test.each(["typescript", "typescript5"])("has types that follow the schema, in %s", async (compiler) => {
    const client = object({ tone: STRING, strict: { type: "boolean" } }, { allOf: [{ required: ["tone"] }] });
    const server = object({ strict: { type: "boolean" } }, { additionalProperties: { type: "number" } });
    const box = await withClient(client, { server });
    const source = `import type { ClientSettings, ServerSettings } from "pkg/search";
      import { hasExtension, newestShared } from "pkg";
      export const tone: string = ({} as ClientSettings).tone;
      // @ts-expect-error
      export const lacking: ClientSettings = {};
      export const mixed: ServerSettings = { strict: true, other: 5 };
      export const picked: "${ID}" | undefined = newestShared("${ID}", { client: [], server: [] });
      declare const caps: unknown;
      // @ts-expect-error
      if (hasExtension(caps, "${ID}", "client")) caps.extensions["${ID}"].tome;`;
    expect(box.compile(source, compiler)).toBe("");
  });

  test("has types that take conditional fields, and any field where none is listed", async () => {
    const condition = { if: { required: ["remote"] }, then: object({ url: STRING }, { required: ["url"] }) };
    const box = await withClient(object({ remote: { type: "boolean" }, options: object({}) }, condition));
    const source = `import type { ClientSettings } from "pkg/search";
      export const settings: ClientSettings = { remote: true, url: "a", options: { any: 1 } };
      type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
      export const sendable: Json = settings;`;
    expect(box.compile(source)).toBe("");
    const { ClientSettings } = await box.load("extensions/search");
    expect([{ url: 1 }, { remote: true, url: 1 }].map(ClientSettings.is)).toEqual([true, false]);
  });

  test("gives identifiers and methods that would share a name one each", async () => {
    const ids = [
      ID,
      "org.example/search",
      "org.example/Search",
      "com.example/icons",
      "com.example/index",
      "com.example/a-b",
      "com.example/a_b",
    ];
    const blocks = {
      "params=a/b-c": object({ x: STRING }),
      "params=a-b/c": object({ x: INTEGER }),
      "params=2fa/v2beta": {},
    };
    const box = await project(
      Object.fromEntries(
        ids.map((id, n) => [`specs/${n}.md`, spec({ id, blocks, client: object({ n: { const: n } }) })]),
      ),
    );
    const { hasExtension } = await box.load("index");
    expect(ids.map((id) => ids.map((_, n) => hasExtension(declaring({ n }, id), id)).indexOf(true))).toEqual([
      ...ids.keys(),
    ]);
    const subpaths = [...assignSubpaths(ids).values()];
    expect(new Set(subpaths.map((subpath) => subpath.toLowerCase())).size).toBe(ids.length);
    expect(box.compile([...subpaths, "icons"].map((subpath) => `import "pkg/${subpath}";`).join("\n"))).toBe("");
    const { ABCParams, ABC2Params } = await box.load("extensions/index");
    expect([ABCParams.is({ x: 1 }), ABC2Params.is({ x: 1 })]).toEqual([true, false]);
  });

  test("exports a type under its name, also one that the language or the module has a use for", async () => {
    const names = [
      "Error",
      "Set",
      "Array",
      "Object",
      "Number",
      "RegExp",
      "Extension",
      "Meta",
      "Settings",
      "class",
      "my-type",
    ];
    const list = { type: "array", uniqueItems: true, items: { enum: [..."abcdefghij"], pattern: "." } };
    const blocks = Object.fromEntries(
      names.map((name) => [`type=${name}`, object({ list, n: INTEGER }, { maxProperties: 2 })]),
    );
    const constants = "constants: { toString: 1, __proto__: 2 }";
    const box = await withClient(
      {},
      { blocks: { ...blocks, "meta=toString on=tool": STRING, "error=toString code=1": {} }, front: constants },
    );
    const search = await box.load("extensions/search");
    const exported = [...names.slice(0, -3), "SettingsType", "Class", "MyType"];
    const verdicts = (name) => [{ list: ["a"], n: 1 }, { list: ["a", "a"] }].map(search[name].is);
    expect(exported.map(verdicts)).toEqual(exported.map(() => [true, false]));
    expect([Object.entries(search.constants).flat(), search.hasMeta({ _meta: {} }, "toString")]).toEqual([
      ["toString", 1, "__proto__", 2],
      false,
    ]);
    expect(
      box.compile('import { Error } from "pkg/search"; export const n: number | undefined = Error.parse({}).n;'),
    ).toBe("");
  });

  test("keeps the extensions x and x.d apart", async () => {
    const box = await project({
      "specs/a.md": spec({ id: "com.example/x" }),
      "specs/b.md": spec({ id: "com.example/x.d" }),
    });
    expect(box.compile('import "pkg"; import { id } from "pkg/x.d"; export const same: "com.example/x.d" = id;')).toBe(
      "",
    );
  });

  test("has a JSON Schema with every type", async () => {
    const blocks = {
      "type=Hit": object({ tool: { $ref: "mcp:Tool" }, at: { ...STRING, format: "date" } }),
      "result=search/query": { $ref: "type:Hit" },
    };
    const box = await withClient({}, { blocks });
    const schema = createRequire(box.at("use.js"))("pkg/search/schema.json");
    expect(schema.$defs.Hit.properties.at.format).toBe("date");
    const validate = new Ajv2020({ validateFormats: false, strict: false }).compile({
      ...schema,
      $ref: "#/$defs/SearchQueryResult",
    });
    expect([{ tool: { name: "a", inputSchema: { type: "object" } } }, { tool: {} }].map((it) => validate(it))).toEqual([
      true,
      false,
    ]);
  });

  test("shows a method's whole description on hover", async () => {
    const description = "Finds packages such as @acme/tools.\n@see is no tag here.";
    const box = await withClient({}, { blocks: { "params=search/query": { description }, "result=search/query": {} } });
    const source =
      'import { server } from "pkg/search"; server({ settings: {}, handlers: { "search/query": () => ({}) } });';
    const workspace = new Project({
      compilerOptions: { module: ts.ModuleKind.NodeNext, types: [], lib: ["lib.es2022.d.ts"] },
    });
    const file = workspace.createSourceFile(box.at("use.ts"), source);
    const hover = workspace
      .getLanguageService()
      .compilerObject.getQuickInfoAtPosition(file.getFilePath(), source.indexOf("search/query"));
    expect(ts.displayPartsToString(hover.documentation).replaceAll("\\@", "@")).toBe(description);
  });

  test("carries the licence of the helpers that it copies, and depends on nothing", async () => {
    const { output } = await withClient({});
    expect(output.get("runtime/validation.js")).toMatch(/Boris Cherny.*Permission is hereby granted.*"AS IS"/s);
    expect(Object.keys(JSON.parse(output.get("package.json"))).filter((key) => /dependencies/i.test(key))).toEqual([]);
  });

  test("lists settings and fallback notes in its README", async () => {
    const client = object(
      { formats: { type: "array", items: STRING, description: "a | b" } },
      { required: ["formats"] },
    );
    const readme = (await withClient(client, { body: "## Fallback\n\nPlain text." })).output.get("README.md");
    expect(readme).toContain("| `formats` | `string[]` | yes | a \\| b |");
    expect(readme).toContain("Plain text.");
  });

  test("its README doesn't call a field optional that a union's members require", async () => {
    const member = (name) => object({ [name]: STRING }, { required: [name] });
    const union = { ...member("id"), anyOf: [member("text"), member("uri")] };
    const { output } = await withClient({}, { body: `\`\`\`json type=Item\n${JSON.stringify(union)}\n\`\`\`` });
    expect(output.get("README.md")).toContain("| `Item` | `id`; by variant: `text`, `uri` |");
  });

  test("bundles one validator or guard of a hundred to under 2 KB", async () => {
    const client = (n) =>
      object({ [`field${n}`]: { type: "array", items: { ...STRING, pattern: `^${n}` } }, mode: { enum: ["a", "b"] } });
    const blocks = {
      "params=x/query": object({ q: STRING }),
      "result=x/query": object({ hits: { uniqueItems: true } }),
    };
    const specs = Array.from({ length: 100 }, (_, n) => [
      `specs/${n}.md`,
      spec({ id: `com.example/e${n}`, client: client(n), blocks }),
    ]);
    const box = await project(Object.fromEntries(specs));
    for (const name of ["ClientSettings", "hasExtension"]) {
      const stdin = { contents: `export { ${name} } from "pkg/e7";`, resolveDir: box.root };
      const [{ text }] = (await build({ stdin, bundle: true, minify: true, format: "esm", write: false })).outputFiles;
      expect(gzipSync(text).length).toBeLessThan(2000);
      expect(text.match(/field\d+/g).every((field) => field === "field7")).toBe(true);
    }
    expect([...box.output.values()].filter((text) => text.includes("function validator("))).toHaveLength(1);
  });
});
