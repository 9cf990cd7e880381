import fc from "fast-check";
import { expect, test } from "vitest";
import { bump } from "../../generator/api/bump.js";
import { inspect } from "../../generator/api/inspect.js";
import { CONFIG, checkIn } from "../support/gate.js";
import { repository } from "../support/sandbox.js";
import { object, STRING, spec } from "../support/specs.js";

const [A, B] = ["com.example/a", "com.example/b"];
const fields = (names) => object(Object.fromEntries(names.map((name) => [name, STRING])));
const up = (folder) => folder.replace(/[^/]+/g, "..");
const call = (method) =>
  `\`${method}\` does it.\n\n\`\`\`json\n{ "jsonrpc": "2.0", "id": 1, "method": "${method}", "params": {} }\n\`\`\``;
const members = (names) => names.map((name) => `${name}?: string`).join("; ");
const request = (name, params) =>
  `export interface ${name.toUpperCase()}Request { method: "${name}/run"; params: ${params} }\n`;
const part = (id, names) =>
  `## About ${id.at(-1)}\n\n**Extension Identifier**: \`${id}\`\n\n### Client settings\n\n| Field | Type | Required |\n|---|---|---|\n${names.map((name) => `| \`${name}\` | string | No |\n`).join("")}\n`;

/** The ways to write A, with the fields `a`, in `folder`, beside B with the fields `b`. */
const LAYOUTS = {
  inline: (folder, a, b) => ({
    [`${folder}/a.md`]: spec({ id: A, client: fields(a) }),
    "specs/b.md": spec({ id: B, client: fields(b) }),
  }),
  "a shared schema file": (folder, a, b) => ({
    [`${folder}/a.md`]: spec({ id: A, client: { $ref: `${up(folder)}/lib/outer.json` } }),
    "specs/b.md": spec({ id: B, client: { $ref: "../lib/both.json#/$defs/B" } }),
    "lib/outer.json": { $ref: "both.json#/$defs/A" },
    "lib/both.json": { $defs: { A: fields(a), B: fields(b) } },
  }),
  "the config": (folder, a, b) => ({
    [`${folder}/a.md`]: "# A\n",
    "specs/b.md": spec({ id: B, client: fields(b) }),
    "lib/a.json": fields(a),
    [CONFIG]: { documents: { [`${folder}/a.md`]: { id: A, settings: { client: "lib/a.json" } } } },
  }),
  "a source with an import": (folder, a, b) => ({
    [`${folder}/a.md`]: spec({ id: A, body: call("a/run") }),
    "specs/b.md": spec({ id: B, client: fields(b) }),
    "src/types.ts": `import type { Params } from "./params.js";\nexport const EXTENSION = "${A}";\n${request("a", "Params")}`,
    "src/params.ts": `export interface Params { ${members(a)} }\n`,
  }),
  "a further page": (folder, a, b) => ({
    [`${folder}/a.md`]: spec({ id: A, body: "See [the settings](./settings.md)." }),
    [`${folder}/settings.md`]: spec({ client: fields(a) }).replace(/^---[^#]+/, ""),
    "specs/b.md": spec({ id: B, client: fields(b) }),
  }),
  "one document": (folder, a, b) => ({ [`${folder}/a.md`]: `# Both\n\n${part(A, a)}${part(B, b)}` }),
};

/** The names of the fields that an extension has, wherever. */
async function fieldsBy(box) {
  const { extensions } = await inspect({ cwd: box.root });
  const named = ({ settings, methods }) =>
    [...new Set(JSON.stringify([settings, methods]).match(/(?<=")field_\w+/g))].sort();
  return Object.fromEntries(extensions.map((extension) => [extension.id, named(extension)]));
}

test("afterwards the new identifier has the edit, the old one is the baseline's, others are as they were, and the gate passes", async () => {
  const cases = fc.record({
    layout: fc.constantFrom(...Object.keys(LAYOUTS)),
    folders: fc.constantFrom(["specs", "specs"], ["specs/beta", "specs"], ["specs/x", "specs/y/z"]),
    isOtherEdited: fc.boolean(),
    isPathNamed: fc.boolean(),
    hasSuccessor: fc.boolean(),
  });
  const property = fc.asyncProperty(
    cases,
    async ({ layout, folders: [from, to], isOtherEdited, isPathNamed, hasSuccessor }) => {
      const successor = hasSuccessor ? { "specs/later.md": spec({ id: `${A}-v2` }) } : {};
      const [old, edited] = [["field_gone", "field_kept"], ["field_kept"]];
      const other = isOtherEdited ? ["field_added", "field_other"] : ["field_other"];
      const box = repository({ ...LAYOUTS[layout](from, old, ["field_other"]), ...successor });
      box.write({ specs: null }).write({ ...LAYOUTS[layout](to, edited, other), ...successor });
      expect((await checkIn(box)).ok).toBe(false);

      const { nextId } = await bump(A, { cwd: box.root, against: "HEAD", paths: isPathNamed ? [`${to}/a.md`] : [] });
      expect(nextId).toBe(hasSuccessor ? `${A}-v3` : `${A}-v2`);
      expect(await fieldsBy(box)).toMatchObject({ [nextId]: edited, [A]: old, [B]: other });
      const { ok, findings } = await checkIn(box);
      expect([ok, findings.filter(({ id }) => id === A)]).toEqual([true, []]);
    },
  );
  const plain = { folders: ["specs", "specs"], isOtherEdited: true, isPathNamed: true, hasSuccessor: false };
  await fc.assert(property, {
    seed: 1,
    numRuns: 20,
    examples: Object.keys(LAYOUTS).map((layout) => [{ ...plain, layout }]),
  });
});
