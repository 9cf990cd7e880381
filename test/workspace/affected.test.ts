import fc from "fast-check";
import { expect, test } from "vitest";
import { generate } from "../../generator/api/generate.js";
import { gate as judge } from "../../generator/gate/gate.js";
import { openBaseline } from "../../generator/workspace/baseline/open.js";
import { FEW_DOCUMENTS } from "../../generator/workspace/comparison/affected.js";
import { readComparison } from "../../generator/workspace/comparison/compare.js";
import { openWorkspace } from "../../generator/workspace/workspace.js";
import { BROKEN, CONFIG, checkIn, OLD } from "../support/gate.js";
import { repository } from "../support/sandbox.js";
import { spec } from "../support/specs.js";

const named = (name, more = {}) => spec({ id: `com.example/${name}`, client: OLD, ...more });
const errors = (code) => `# Errors\n\nA server MUST return \`${code}\` for a missing book.\n`;
const PROJECT = {
  ...Object.fromEntries(Array.from({ length: FEW_DOCUMENTS }, (_, n) => [`specs/e${n}.md`, named(`e${n}`)])),
  "specs/e0-v2.md": named("e0-v2"),
  "specs/2026-01-26/dated.md": named("dated"),
  "specs/draft/next.md": named("dated"),
  "specs/left.md": named("left", { client: { $ref: "../lib/shared.json" } }),
  "specs/right.md": named("right", { client: { $ref: "../lib/shared.json" } }),
  "specs/shelf/index.md": named("shelf", { body: "See [the errors](errors.md)." }),
  "specs/shelf/errors.md": errors(-32010),
  "lib/shared.json": OLD,
  "specs/odd.md": named("odd", { client: { $ref: "../lib/odd.schema" } }),
  "lib/odd.schema": JSON.stringify(OLD),
  "specs/parts.mdx": named("parts", { body: 'import Errors from "../lib/errors.mdx"\n\n<Errors />' }),
  "lib/errors.mdx": errors(-32010),
};
const DOCUMENTS = Object.keys(PROJECT).filter((file) => /^specs.*\.mdx?$/.test(file)).length;

test("an edit to one spec reads it and its relatives, whatever is generated or waived with it", async () => {
  const box = repository(PROJECT).write({ "specs/e0.md": named("e0", { client: BROKEN }), [CONFIG]: { waivers: [] } });
  await generate({ cwd: box.root, name: "pkg" });
  expect(await checkIn(box)).toMatchObject({
    summary: `2 compared; 1 breaking change; ${DOCUMENTS - 2} documents untouched`,
    extensions: [{ nextId: "com.example/e0-v3" }, { status: "unchanged" }],
  });
  expect((await checkIn(box.commit())).summary).toBe(`1 compared; ${DOCUMENTS - 1} documents untouched`);
});

test("a file that no spec can read widens nothing", async () => {
  const box = repository({ ...PROJECT, "specs/parts.mdx": named("parts") }).write({
    "README.md": "# Hello",
    "tool.py": "print(1)",
    "specs/e1.md": named("e1", { client: BROKEN }),
  });
  expect((await checkIn(box)).summary).toBe(`1 compared; 1 breaking change; ${DOCUMENTS - 1} documents untouched`);
});

test("reading only what a change can affect gives the findings of reading everything", async () => {
  const edits = [
    { "specs/e1.md": named("e1", { client: BROKEN }) },
    { "specs/e2.md": named("e3") },
    { "specs/e4.md": null },
    { "specs/e5.md": "# No longer a spec" },
    { "specs/e6.md": spec({ id: "org.sample/e7" }) },
    { "specs/draft/next.md": named("dated", { client: BROKEN }) },
    { "specs/left.md": named("left", { client: { $ref: "../lib/shared.json" }, body: "Edited." }) },
    { "lib/shared.json": BROKEN },
    { "specs/shelf/errors.md": errors(-32011) },
    { "specs/shelf/errors.md": null },
    { [CONFIG]: { documents: { "specs/shelf/errors.md": { ignore: true } } } },
    { "README.md": "# Hello" },
    { "lib/odd.schema": JSON.stringify(BROKEN) },
    { "lib/odd.schema": null },
    { "lib/errors.mdx": errors(-32011) },
    { [CONFIG]: { documents: { "specs/e7.md": { settings: { client: BROKEN } } } } },
  ];
  const box = repository(PROJECT);
  const findings = async (whole) => {
    const workspace = openWorkspace({ cwd: box.root });
    const comparison = await readComparison(workspace, await openBaseline(workspace, "HEAD"), { whole });
    return judge(comparison, { policy: "new-identifier", isPartial: false }).findings;
  };
  const property = fc.asyncProperty(fc.subarray(edits, { minLength: 1, maxLength: 2 }), async (chosen) => {
    box.git("reset", "--hard");
    box.git("clean", "-fd");
    box.write(Object.assign({}, ...chosen));
    const [some, all] = [
      await findings(false).catch((error) => error.findings),
      await findings(true).catch((error) => error.findings),
    ];
    expect(some).toEqual(all);
    if (chosen.some((edit) => !edit["README.md"] && !edit["specs/left.md"])) expect(some).not.toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 24, examples: edits.map((edit) => [[edit]]) });
});
