import { createRequire } from "node:module";
import { McpServer } from "@modelcontextprotocol/server";
import { expect, test } from "vitest";
import { z } from "zod";
import { generate } from "../../generator/api/generate.js";
import { CLIENTS, connect, declaring, INFO, inMemory, stateless } from "./support/connect.js";
import { requiring, sdkProject, spec } from "./support/specs.js";

const ID = "com.example/notes";
const [OLD, NEW] = ["2025-06-18", "2026-07-28"];
const revision = (field, more = {}) =>
  spec(ID, {
    "params=notes/find": requiring({ [field]: { type: "string" } }),
    "result=notes/find": { type: "object" },
    ...more,
  });

const project = sdkProject();
project.write({
  [`specification/stable/${OLD}/notes.md`]: revision("q"),
  [`specification/stable/${NEW}/notes.md`]: revision("text", { "result=notes/count": { type: "object" } }),
  "specification/stable/draft/notes.md": revision("words"),
});
await generate({ cwd: project.root, name: "pkg", out: "node_modules/pkg", policy: "lifecycle" });
const load = (stem) => project.import(`node_modules/pkg/extensions/${stem}.js`);
const [notes, newest] = [await load("notes"), await load(`notes@${NEW}`)];

const handlers = { "notes/find": (_params, { revision }) => ({ revision }), "notes/count": () => ({}) };
const serving = (module) => () => new McpServer(INFO, { extensions: [module.server({ settings: {}, handlers })] });
const open = async (kind, module, transport = inMemory) =>
  connect(CLIENTS[kind](declaring({ [ID]: {} })), await transport(serving(module)));
const raw = (client, method, params) => client.request({ method, params }, z.looseObject({}));

test.each([
  ["v1", inMemory, OLD, { q: "a" }, { text: "a" }],
  ["v2 legacy", stateless, OLD, { q: "a" }, { text: "a" }],
  ["v2 modern", inMemory, NEW, { text: "a" }, { q: "a" }],
])("a %s peer is held to the revision for its protocol version", async (kind, transport, date, right, wrong) => {
  const client = await open(kind, notes, transport);
  expect((await notes.call(client, "notes/find", right)).revision).toBe(date);
  await expect(notes.call(client, "notes/find", wrong)).rejects.toMatchObject({ code: -32602, name: "ExtensionError" });
  await expect(raw(client, "notes/find", wrong)).rejects.toMatchObject({ code: -32602 });
});

test("the extension's JSON Schema is the newest revision's", () => {
  const require = createRequire(project.at("use.js"));
  const required = (subpath) => require(`pkg/${subpath}/schema.json`).$defs.NotesFindParams.required;
  expect(["notes", `notes/${OLD}`].map(required)).toEqual([["text"], ["q"]]);
});

test("a method that the peer's revision lacks isn't there", async () => {
  await expect(raw(await open("v2 legacy", notes), "notes/count", {})).rejects.toMatchObject({ code: -32601 });
});

test("one revision's own plugin serves only its peers", async () => {
  expect((await raw(await open("v2 modern", newest), "notes/find", { text: "a" })).revision).toBe(NEW);
  await expect(raw(await open("v2 legacy", newest), "notes/find", { text: "a" })).rejects.toThrow(`revision ${OLD}`);
});

test("revisions are importable side by side, and a handler for both gets either's params", () => {
  const source = `import * as notes from "pkg/notes";
    import { NotesFindParams as Old } from "pkg/notes/${OLD}";
    import { NotesFindParams as New } from "pkg/notes/${NEW}";
    notes.server({ settings: {}, handlers: {
      "notes/find": (params) => ({ found: "q" in params ? params.q : params.text }),
      // @ts-expect-error: a wrong result
      "notes/count": () => 5,
    } });
    console.log([Old, New, notes.NotesFindParams].map(({ is }) => is({ q: "a" })).join());`;
  expect(project.compile({ "use.ts": source })).toBe("");
  expect(project.node("use.js")).toBe("true,false,false\n");
});
